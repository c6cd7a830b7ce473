title: {it: Scarta carte con il Moltiplicatore, en: Discard with a Multiplier}
text:
  it: >-
    Se un lifo Scarta carte ti esce insieme a un Moltiplicatore, scegli da quale delle due mani
    scartare. Puoi passare all’altra solo quando la prima è rimasta vuota.
  en: >-
    If you throw a Discard lifo together with a Multiplier, choose which of your two hands to
    discard from. You may turn to the other only once the first is empty.
phases: [throw, upkeep]
related: [27, 35]
chapter: {id: throws, place: 2}
questions:
  it: |
    scarta carte con moltiplicatore, come funziona?
    esce scarta e moltiplicatore: da quale mano scarto?
    posso scartare un mercenario e una profezia col moltiplicatore
    devo scartare più carte per i lifi, posso dividerle tra le due mani?
    scarto x2 e la mano scelta finisce, passo all'altra?
    devo esaurire una mano prima di scartare dall'altra
    con lo scarto raddoppiato chi sceglie la mano?
    doppio scarto tutto dalla stessa mano?
    mi è uscito scarta per due, posso buttarne una per tipo
    moltiplicatore + scarta
    devo scartare 2 carte ma nella mano dei mercenari ne ho una sola, l'altra la prendo dalle profezie?
    con lo scarta moltiplicato posso alternare le mani
  en: |
    I rolled discard with a multiplier, what do I do?
    can I split a multiplied discard between both hands?
    which hand do I discard from when it's doubled
    discard x2: one mercenary and one prophecy?
    what if the hand I chose runs out while discarding?
    must all the discards come from the same hand
    multiplier on a discard, can I mix which cards I lose
    I must discard several from the lifi, can I switch hands halfway
    double discard, who picks the hand
