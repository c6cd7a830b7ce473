title: {it: Le carte «in questo turno», en: “This turn” cards}
text:
  it: >-
    Se una profezia o un mercenario porta la scritta «in questo turno», devi attivare la carta
    quando comincia il turno dell’avversario. Più avanti è troppo tardi.
  en: >-
    If a prophecy or a mercenary bears the words “this turn”, you must activate it as your
    opponent’s turn begins. After that it is too late.
phases: [throw]
related: [36, 37]
chapter: {id: timing, place: 3}
questions:
  it: |
    quando si attivano le carte con scritto in questo turno?
    cosa significa "in questo turno"
    posso giocare una carta in questo turno a metà del turno avversario?
    l'avversario ha già tirato i lifi, è tardi per la profezia "in questo turno"?
    quali carte vanno attivate all'inizio del turno avversario e non dopo?
    il mio mercenario dice in questo turno, quando devo usarlo
    mi sono scordato di attivarla a inizio turno avversario, posso farlo dopo?
    sulla profezia c'è scritto "in questo turno non puoi attaccare", quando la devo calare
    carta in questo turno giocata dopo che ha mosso, vale?
    le carte "in questo turno" le posso usare nel mio turno?
    effetto valido per questo turno: va dichiarato subito all'inizio?
  en: |
    when do I play a card that says this turn?
    what does "in this turn" mean on a prophecy
    can I activate a this turn card after my opponent has rolled?
    is it too late for a "this turn" effect halfway through their turn?
    which cards must be played at the start of the opponent's turn and not later
    card reads "this turn your opponent cannot attack", what's the deadline to play it
    can I wait to see his roll before using my this turn card
    "this turn" timing
