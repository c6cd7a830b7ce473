format: 1
title:
  it: Tre passi fino a una casella speciale
  en: Three steps to a special square
rules: [11]
position:
  red: {deck: [bolt], field: {squire: 1}}
steps:
  - move: squire
    dice: [1, 2]
    expect:
      verdict: allowed
      rules: [11]
      red: {field: {squire: 4}, hand: [bolt]}
