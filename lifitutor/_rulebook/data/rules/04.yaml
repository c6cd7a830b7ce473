title: {it: Quando si gioca una profezia, en: When to play a prophecy}
text:
  it: >-
    Puoi giocare una profezia in qualunque momento. Durante il turno dell’avversario, però, puoi
    farlo solo se la carta lo prevede: per esempio «annulla», «proteggi» o «blocca».
  en: >-
    You may play a prophecy whenever you like. During your opponent’s turn, though, you may do so
    only if the card provides for it: “annul”, “protect” or “block”, for example.
phases: [throw, upkeep, play, move, battle, end]
related: [9, 10, 14, 19]
chapter: {id: prophecies, place: 1}
questions:
  it: |
    quando posso giocare una profezia?
    posso usare una carta profezia nel turno dell'avversario?
    si possono attivare le magie in qualsiasi momento
    quali carte posso giocare quando tocca a lui?
    posso rispondere con una profezia mentre gioca l'altro?
    posso giocare annulla o proteggi fuori dal mio turno?
    le profezie si usano solo nel proprio turno?
    posso attivare una profezia durante la battaglia o dopo aver mosso
    deve essere scritto sulla carta per usarla nel turno avversario?
    in che fase si giocano le profezie
    mi sta attaccando, posso usare una carta blocca?
    l'avversario può giocare carte durante il mio turno?
    carte profezia
    è il turno del mio avversario, posso fare qualcosa?
    le profezie hanno un momento preciso o le gioco quando mi pare
    posso buttare giù una magia mentre lui sta muovendo
    una profezia che distrugge la posso usare anche quando non tocca a me?
    come capisco se una carta si può usare nel turno dell'altro
    posso giocare una profezia prima di tirare i lifi?
    posso difendermi con una carta durante il suo attacco
    la carta non dice nulla sul turno avversario, la posso giocare mentre gioca l'altro?
    profezia
  en: |
    when can I play a prophecy?
    can I cast a spell during my opponent's turn?
    are prophecies instant speed
    which cards can be played when it's not my turn?
    can I react with a block or protect card on their turn?
    can I play a prophecy in the middle of a battle or after moving
    can my opponent play prophecies on my turn?
    can prophecy cards be used at any time
    can I interrupt the other player with a card?
    is there anything I can do while the other guy is taking his turn
    timing restrictions on prophecy cards
    does the card have to say so for me to use it off-turn?
    he attacks me, may I respond with a spell
    can I play cards on my opponents go
