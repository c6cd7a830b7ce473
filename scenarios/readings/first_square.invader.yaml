format: 1
title:
  it: Uscire di casa con l’Orco sulla soglia
  en: Leaving home with the Ogre on the doorstep
rules: [6]
readings: {first_square: invader}
position:
  red: {field: {squire: 1}}
  blue: {field: {ogre: 1}}
steps:
  - move: squire
    dice: [1, 3]
    expect:
      verdict: allowed
      rules: [6]
      red: {field: {squire: 5}}
