title: {it: Cancellare i lifi avversari, en: Erasing your opponent’s lifi}
text:
  it: >-
    Nella tabella dei lifi, un tuo Blocca attacco cancella un lifo Attacco dell’avversario e un
    tuo Blocca difesa gli cancella un lifo Difesa. Puoi farlo durante il tuo turno, anche se non
    c’è nessuna battaglia in corso, e lui può fare altrettanto nel suo.
  en: >-
    In the lifi table, your Block Attack erases one of your opponent’s Attack lifi, and your Block
    Defence one of their Defence lifi. You may do this during your turn, even with no battle under
    way, and your opponent may do the same during theirs.
phases: [throw, play, move, battle, end]
related: [41]
chapter: {id: lifi, place: 2}
questions:
  it: |
    posso usare blocca attacco fuori dalla battaglia?
    come cancello i lifi attacco dell'avversario?
    a cosa serve il lifo blocca difesa
    posso togliere i lifi difesa dalla tabella avversaria senza combattere?
    serve ingaggiare battaglia per usare i lifi blocco?
    quando posso usare il blocco attacco
    blocca attacco cancella anche i lifi difesa?
    l'avversario può eliminare i miei lifi dalla tabella nel suo turno?
    si possono annullare i lifi dell'altro giocatore
    lui ha accumulato 3 attacchi in tabella, glieli posso levare
    a che serve il dado blocco attacco se non sto combattendo
    come si tolgono i lifi all'avversario
    quale lifo cancella la difesa?
    i blocchi si usano solo in battaglia?
    lifi blocco
  en: |
    can I use block attack outside a battle?
    how do I erase my opponent's attack lifi?
    what does the block defence lifo do
    can I cancel their defence dice without fighting?
    do I need to be in combat to use block lifi?
    can my opponent remove lifi from my table
    he has stacked up defence lifi, how do I get rid of them
    can blocks wipe attack symbols off the chart any time on my turn
    which lifo cancels an attack lifo
    attack blocker die without a fight
