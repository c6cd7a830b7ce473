format: 1
title:
  it: L’Orco torna in mano dalla tomba
  en: The Ogre returns from the grave to the hand
rules: [23, 29]
readings: {recovery: recover_too}
position:
  turn: blue
  blue: {hand: [ransom], grave: [ogre], spent: [ogre]}
steps:
  - play: ransom
    target: ogre
    expect:
      verdict: allowed
      rules: [23]
      blue: {hand: [ogre], spent: []}
