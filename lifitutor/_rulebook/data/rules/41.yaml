title: {it: Far arretrare un avversario, en: Pushing an enemy back}
text:
  it: >-
    Un lifo Indietro segnato nella tabella dei lifi non serve solo per i tuoi mercenari. Puoi
    usarlo anche per far arretrare un mercenario avversario in campo.
  en: >-
    A Back lifo in the lifi table is not just for your own mercenaries. You may also use it to
    push back an enemy mercenary that is in play.
phases: [play, move, battle]
chapter: {id: lifi, place: 1}
questions:
  it: |
    posso usare il lifo indietro su un mercenario avversario?
    come faccio arretrare un nemico
    il lifo indietro vale solo per i miei mercenari?
    posso mandare indietro la pedina dell'altro?
    a cosa serve il lifo indietro
    l'avversario può far indietreggiare il mio mercenario?
    posso spostare i mercenari avversari con i lifi?
    posso spingere indietro un nemico su un trabocchetto o giù dalla torre
    il suo mercenario sta per vincere, posso ricacciarlo indietro col lifo
    il passo indietro lo devo usare per forza su di me?
    su chi si può usare il lifo indietro
    far retrocedere l'avversario
  en: |
    can I use the back lifo on an enemy?
    how do I push an opponent's mercenary backwards
    is the back die only for my own units?
    can my opponent move my piece back?
    what does the backward lifo do
    can I make an enemy retreat with my lifi?
    can I send his guy back a square with my die
    who can the reverse lifo target
    do I have to use move back on myself
    can the back lifo knock an enemy off a tower or onto a trap
