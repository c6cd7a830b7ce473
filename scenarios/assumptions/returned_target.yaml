format: 1
title:
  it: L’Orco muore e ritorna prima del Fulmine
  en: The Ogre dies and returns before the Bolt
rules: [23]
cards:
  rite:
    name: {it: Rito, en: Rite}
    kind: prophecy
    text: "any time: destroy 1 own mercenary, then revive 1 mercenary"
position:
  red: {hand: [bolt], deck: [omen]}
  blue: {hand: [rite], field: {ogre: 20}}
steps:
  - play: bolt
    target: ogre
    then:
      - {by: blue, play: rite, target: ogre}
    expect:
      verdict: allowed
      blue: {field: {}, grave: [rite, ogre]}
