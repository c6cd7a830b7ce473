title:
  it: Caselle speciali, una volta per turno
  en: Special squares, once a turn
text:
  it: >-
    In un turno le caselle speciali si attivano una volta sola. Uscire da una di esse e rientrarci
    nello stesso turno, con un lifo Avanzamento e un lifo Indietro, non la fa scattare di nuovo.
  en: >-
    Special squares go off just once in a turn. Stepping off one and back on in the same turn,
    with a Forward lifo and a Back lifo, does not set it off again.
phases: [move]
related: [11, 13, 41]
chapter: {id: squares, place: 1}
questions:
  it: |
    quante volte si attiva una casella speciale in un turno?
    posso riattivare la casella speciale andando avanti e indietro?
    con lifo indietro e lifo avanzamento torno sulla casella bonus: scatta di nuovo?
    posso usare due volte la stessa casella speciale nello stesso turno
    se esco e rientro nella casella prendo ancora l'effetto?
    due miei mercenari finiscono sulla stessa casella speciale, si attiva due volte?
    la casella speciale vale una sola volta per turno?
    posso fare avanti e indietro coi lifi per ripetere il bonus
    c'è un limite alle attivazioni delle caselle speciali?
    caselle speciali
    sono su una casella che fa pescare, vado indietro di uno e poi avanti e ripesco?
    casella speciale gia usata qst turno, posso rifarla
    il mio avversario continua a entrare e uscire dalla casella bonus con i lifi
    posso usare il lifo indietro per tornare sulla casella speciale
    dopo quanto si ricarica una casella speciale?
    la casella mi ha già dato il bonus, se ci ritorno me lo ridà?
    arretro di uno e avanzo di nuovo sulla casella per ripescare
  en: |
    how often can a special square trigger in a turn?
    can I step off and back on a special square to activate it again?
    can I use forward and back lifi to retrigger the square
    does the same bonus tile work twice in one turn?
    are special squares once per turn
    can I farm a special square by moving back and forth?
    a second mercenary lands on the special square this turn, does it fire?
    I already used the special square, can I get its bonus a second time with a back lifo
    can u loop a special tile w forward and backward dice
    how many times can one bonus space be used
