format: 1
title:
  it: "Ho un nemico sulla prima casella: posso evocare e partire?"
  en: "An enemy is on my first square: can I summon and set off?"
story:
  it: >-
    L’Orco è arrivato fin sulla prima casella del Rosso, che ha in mano lo Scudiero e il Cavaliere.
  en: >-
    The Ogre has come all the way to Red’s first square. Red is holding the Squire and the Knight.
rules: [6, 8, 18]
position:
  red: {hand: [squire, knight]}
  blue: {field: {ogre: 1}}
steps:
  - summon: squire
    expect:
      verdict: allowed
      rules: [8]
      red: {field: {squire: 1}}
  - summon: knight
    expect:
      verdict: allowed
      rules: [18]
      red: {field: {squire: 1, knight: 1}}
  - move: knight
    dice: [2, 2]
    expect:
      verdict: refused
      rules: [6]
      red: {field: {squire: 1, knight: 1}}
