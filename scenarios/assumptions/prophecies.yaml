format: 1
title:
  it: La Corazza su un mercenario avversario
  en: The Armour on an enemy mercenary
rules: [10]
position:
  red: {hand: [armour], field: {knight: 10}}
  blue: {field: {ogre: 20}}
steps:
  - play: armour
    target: ogre
    expect:
      verdict: burned
      rules: [10]
      red: {hand: [], grave: [armour]}
