format: 1
title:
  it: Una seconda mossa nello stesso turno
  en: A second move in one turn
rules: [9]
position:
  red: {field: {squire: 1, knight: 2}}
steps:
  - move: squire
    dice: [1, 3]
    expect:
      verdict: allowed
      phase: battle
  - move: knight
    dice: [2, 3]
    expect:
      verdict: refused
      red: {field: {squire: 5, knight: 2}}
