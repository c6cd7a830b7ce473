format: 1
title:
  it: Un tiro che non piace
  en: A roll that does not suit
rules: [9]
position:
  red: {field: {squire: 1}}
steps:
  - roll: [1, 1]
    expect:
      verdict: allowed
      phase: move
  - roll: [6, 6]
    expect:
      verdict: refused
      red: {field: {squire: 1}}
