format: 1
title:
  it: L’Orco si difende con l’aggressività
  en: The Ogre defends with aggression
rules: [23]
position:
  red: {field: {knight: 20}}
  blue: {field: {ogre: 20}}
steps:
  - attack: ogre
    with: knight
    then: [{by: blue, aggression: ogre}]
    expect:
      verdict: allowed
      red: {grave: [knight]}
      blue: {spent: [ogre]}
