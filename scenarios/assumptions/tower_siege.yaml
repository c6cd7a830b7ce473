format: 1
title:
  it: Il Fulmine toglie l’Orco dalla torre
  en: Bolt takes the Ogre off the tower
rules: [7]
position:
  red: {hand: [bolt], deck: [omen], field: {knight: 21}}
  blue: {field: {ogre: 21}}
steps:
  - play: bolt
    target: ogre
    expect:
      verdict: allowed
      blue: {grave: [ogre]}
