format: 1
title:
  it: Chiudere il turno senza muovere
  en: Ending the turn without moving
rules: [9]
readings: {moving: compulsory}
position:
  red: {field: {squire: 5}}
steps:
  - end_turn: true
    expect:
      verdict: refused
      rules: [9]
      turn: red
