format: 1
title:
  it: "Mi proteggo dal trabocchetto: resta lì per il prossimo?"
  en: "I protect against a trap: does it stay for the next one?"
story:
  it: L’Orco mette il piede sulla Botola, e il Blu si affretta a giocare lo Scudo.
  en: The Ogre steps on the Pit, and Blue hurries to play the Shield.
rules: [14, 13, 34]
position:
  turn: blue
  red: {traps: {pit: 20}}
  blue: {hand: [shield], field: {ogre: 25}}
steps:
  - move: ogre
    dice: [2, 3]
    then: [{play: shield, target: ogre, against: trap}]
    expect:
      verdict: allowed
      rules: [13, 14, 34]
      red: {traps: {}, grave: [pit]}
      blue: {field: {ogre: 20}, grave: [shield]}
