format: 1
title:
  it: Due bersagli chiesti, uno solo in campo
  en: Two targets asked for, one on the board
rules: [10]
cards:
  volley:
    name: {it: Raffica, en: Volley}
    kind: prophecy
    text: "destroy 2 enemy mercenaries"
position:
  red: {hand: [volley]}
  blue: {field: {ogre: 20}}
steps:
  - play: volley
    expect:
      verdict: allowed
      blue: {grave: [ogre]}
