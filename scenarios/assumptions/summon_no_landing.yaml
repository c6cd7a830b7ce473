format: 1
title:
  it: Evocare sopra un trabocchetto
  en: Summoning onto a trap
rules: [13, 18]
position:
  turn: blue
  red: {traps: {pit: 32}}
  blue: {hand: [ogre]}
steps:
  - summon: ogre
    expect:
      verdict: allowed
      red: {traps: {pit: 32}}
      blue: {field: {ogre: 32}}
