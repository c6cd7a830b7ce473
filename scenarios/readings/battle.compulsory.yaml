format: 1
title:
  it: Chiudere il turno senza combattere
  en: Ending the turn without fighting
rules: [9]
readings: {battle: compulsory}
position:
  phase: battle
  red: {field: {squire: 10}}
  blue: {field: {ogre: 10}}
steps:
  - end_turn: true
    expect:
      verdict: refused
      rules: [9]
      turn: red
