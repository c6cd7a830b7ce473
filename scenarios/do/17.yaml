format: 1
title:
  it: Una freccia da pagare
  en: An arrow to pay for
rules: [17]

position:
  red: {deck: [omen], field: {archer: 10, squire: 3}, lifi: {forward: 1}}
  blue: {field: {ogre: 20}}

goal:
  say:
    it: Distruggi l’Orco con il potere dell’Arciere.
    en: Destroy the Ogre with the Archer’s power.
  reach: {blue: {grave: [ogre]}}
  given: [kept_lifi, landing]
  hints:
    - it: Il potere costa uno scarto e hai la mano vuota. La casella 4 fa pescare.
      en: The power costs a discard, and your hand is empty. Square 4 lets you draw.
    - it: Porta lo Scudiero sulla 4 con il lifo, poi usa l’Arciere.
      en: Move the Squire to square 4 with the lifo, then use the Archer.
  wrong:
    - move: {power: archer}
      say:
        it: Prima procurati una carta da scartare.
        en: First get yourself a card to discard.

steps:
  - use: forward
    target: squire
    expect: {verdict: allowed}
  - power: archer
    target: ogre
    expect: {verdict: allowed, blue: {grave: [ogre]}}
