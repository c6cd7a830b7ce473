title: {it: Dove si piazza un trabocchetto, en: Where a trap may go}
text:
  it: >-
    Puoi piazzare un trabocchetto dove vuoi sul terreno, ma non su una casella speciale, su una
    torre o su una casella dove c’è già un mercenario. Il trabocchetto scatta quando un mercenario
    ci finisce sopra.
  en: >-
    You may lay a trap wherever you like in the territory, but not on a special square, a tower or
    a square that already has a mercenary on it. The trap goes off when a mercenary lands on it.
phases: [play, move]
related: [22]
chapter: {id: squares, place: 2}
questions:
  it: |
    dove posso piazzare un trabocchetto?
    posso mettere una trappola sulla torre?
    si può mettere un trabocchetto su una casella speciale
    quando scatta il trabocchetto?
    in quali caselle sono vietate le trappole?
    posso piazzare trappole nel terreno avversario o ovunque voglio?
    come si attiva una trappola
    cosa succede se un mercenario finisce sul trabocchetto?
    il mio trabocchetto colpisce anche i miei mercenari?
    la trappola scatta se ci passo sopra o solo se mi fermo
    come funzionano i trabocchetti?
    trabocchetto
    trappola sulla casella bonus si o no
    ci sono posti dove i trabocchetti non si possono mettere?
    posso mettere un trabocchetto sulla prima casella
    chi fa scattare la trappola?
    sono caduto in un trabocchetto
    posso piazzare una trappola davanti al suo mercenario o vicino alla torre
  en: |
    where can I place traps?
    can a trap go on a tower?
    can I lay a trap on a special square
    when does a trap trigger?
    which squares are off limits for traps?
    can I set a trap anywhere, even on the enemy's side?
    what happens when a mercenary steps on a trap
    can I set off my own trap?
    how do traps work
    trap placement restrictions
    am I allowed to booby trap a tower or a bonus tile
    what sets a trap off
    does a trap hit if you only walk over it?
