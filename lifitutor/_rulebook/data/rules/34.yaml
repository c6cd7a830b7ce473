title: {it: Che cosa impedisce la protezione, en: What protection prevents}
text:
  it: >-
    Nessun potere e nessun effetto di carta può distruggere o sacrificare un mercenario protetto,
    né qualsiasi altra carta protetta. Se provi comunque a sacrificare un mercenario protetto, i
    poteri non si attivano e una carta viene bruciata automaticamente.
  en: >-
    No power or card effect can destroy or sacrifice a protected mercenary, or any other protected
    card. If you try to sacrifice a protected mercenary anyway, the powers are not activated and a
    card is burned automatically.
phases: [play]
chapter: {id: costs, place: 5}
questions:
  it: |
    posso sacrificare un mercenario protetto?
    un mercenario con protezione può essere distrutto da una carta?
    cosa succede se sacrifico un mercenario che ho protetto
    una carta protetta si può distruggere con un potere?
    il mercenario protetto muore con la distruzione di massa?
    da cosa ripara la protezione?
    uso un mercenario con lo scudo come costo del sacrificio, il potere si attiva?
    perché la carta viene bruciata se sacrifico un protetto
    l'avversario può uccidere il mio mercenario protetto?
    la protezione vale anche in battaglia?
    ha lo scudo, lo posso comunque immolare per il mio potere?
    una profezia può ammazzare un mercenario protetto
    ho sacrificato per errore uno che aveva la protezione
    l'avversario può costringermi a sacrificare un protetto?
    i mercenari protetti sono indistruttibili
    mercenario protetto
  en: |
    can I sacrifice a protected mercenary?
    can a shielded unit be destroyed by an effect?
    what happens if I tribute a creature that has protection
    does protection save a mercenary from a board wipe?
    can a protected card be destroyed by a power?
    what does protection prevent
    is my protected mercenary safe from being killed?
    can effects kill something that has protection
    sacrificed a shielded merc by mistake, does the power still work
    can I be made to sacrifice a protected unit
    are protected cards immune to destruction
