format: 1
title:
  it: Non sotto i piedi
  en: Not underfoot
rules: [22]

position:
  red: {hand: [pit], lifi: {back: 1}}
  blue: {field: {ogre: 10}}

goal:
  say:
    it: Fai cadere l’Orco nella Botola in questo turno. Il Blu avanza verso la casella 1.
    en: Make the Ogre fall into your Pit this turn. Blue advances towards square 1.
  reach: {blue: {grave: [ogre]}}
  given: [kept_lifi, landing, traps]
  hints:
    - it: Se la Botola non può andare dall’Orco, sarà l’Orco ad andare dalla Botola.
      en: If the Pit cannot go to the Ogre, the Ogre must go to the Pit.
    - it: Metti la Botola sulla 11, poi usa il lifo Indietro sull’Orco.
      en: Lay the Pit on square 11, then use the Back lifo on the Ogre.
  wrong:
    - move: {play: pit}
      say:
        it: Su quale casella finirebbe l’Orco facendo un passo indietro?
        en: Where would the Ogre land if it took one step back?
    - move: {use: back}
      say:
        it: Prima si scava, poi si spinge.
        en: Dig first, push second.

steps:
  - play: pit
    square: 11
    expect: {verdict: allowed}
  - use: back
    target: ogre
    expect: {verdict: allowed, blue: {grave: [ogre]}}
