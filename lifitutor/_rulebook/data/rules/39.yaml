title:
  it: Prima si cambia, poi si evoca
  en: Swap first, then summon
text:
  it: >-
    Se hai una sola carta in mano e ti escono Cambio carta ed Evocazione, il cambio viene prima.
    Metti il tuo mercenario in fondo al mazzo, peschi quello in cima ed evochi quest’ultimo.
  en: >-
    If you hold just one card and throw a Swap lifo and a Summon lifo, the swap comes first. Put
    your mercenary at the bottom of the deck, draw the one on top, and summon that new one.
phases: [throw, upkeep]
related: [40]
chapter: {id: throws, place: 4}
questions:
  it: |
    ho una sola carta in mano ed escono cambio carta ed evocazione
    prima cambio o prima evoco?
    cambio carta più evocazione, in che ordine
    con un solo mercenario in mano posso evocarlo prima di cambiarlo?
    escono evoca e cambia: quale mercenario evoco, il vecchio o quello pescato?
    mi resta un'unica carta e i lifi dicono scambia ed evoca
    ho solo una carta e mi esce il cambio
    ultima carta in mano, dadi: cambio + evoca. che faccio
    evoco la carta che ho o quella nuova dopo il cambio?
    lifo evocazione e lifo cambio insieme
    ho un mercenario solo e devo sia scambiarlo che schierarlo
  en: |
    I have one card in hand and rolled swap and summon
    do I swap first or summon first?
    change card plus summon lifi, what order
    can I summon my only mercenary before swapping it?
    last card in hand, exchange and summon come up: which one gets summoned?
    single card left and the dice say change and summon
    do I summon the old card or the replacement
    swap + summon
