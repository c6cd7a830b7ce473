format: 1
title:
  it: "Ho visto il suo lancio: posso giocare il Coprifuoco adesso?"
  en: "I have seen their throw: can I play the Curfew now?"
story:
  it: Il Blu ha già segnato i lifi e sta per evocare. Solo ora il Rosso tira fuori il Coprifuoco.
  en: >-
    Blue has recorded the lifi and is about to summon. Only now does Red bring out the Curfew.
rules: [19, 10]
position:
  turn: blue
  red: {hand: [curfew]}
  blue: {hand: [peasant, wolf]}
steps:
  - by: red
    play: curfew
    expect:
      verdict: burned
      rules: [10, 19]
      red: {grave: [curfew]}
  - summon: peasant
    expect:
      verdict: allowed
  - summon: wolf
    expect:
      verdict: allowed
      rules: [18]
      blue: {field: {peasant: 32, wolf: 32}}
