title:
  it: Prima si pesca, poi si cambia
  en: Draw first, then swap
text:
  it: >-
    Se sei senza carte in mano e ti escono un lifo Pesca e un Cambio carta, prima peschi. Poi
    cambi proprio quella carta: la metti in fondo al mazzo e prendi quella in cima.
  en: >-
    If you hold no cards and throw a Draw lifo and a Swap lifo, you draw first. Then you swap that
    very card: put it at the bottom of the deck and take the one on top.
phases: [throw, upkeep]
chapter: {id: throws, place: 3}
questions:
  it: |
    non ho carte in mano ed escono pesca e cambia carta
    prima pesco o prima cambio?
    pesca più cambio carta con la mano vuota, in che ordine
    devo cambiare la carta appena pescata?
    sono senza carte e mi esce il cambio carta con la pescata
    zero carte in mano, lifo pesca e lifo scambio: qual è la procedura?
    mano vuota, dadi: pesca + cambio. che faccio
    non ho niente da cambiare ma è uscito anche pesca
    lifo pescata e lifo cambio insieme
    posso tenere la carta pescata se è uscito anche cambia carta e non ne avevo
  en: |
    I have no cards and rolled draw and swap
    do I draw first or swap first?
    empty hand with draw and change card lifi, what order
    must I swap the card I just drew?
    nothing in hand, draw plus exchange come up
    zero cards and the dice say draw and change
    can I keep the drawn card if swap came up too and my hand was empty
    draw + swap
