format: 1
title:
  it: Posso far indietreggiare il suo speciale su una torre?
  en: Can I move their special back onto a tower?
story:
  it: >-
    Il Drago e il Lupo hanno appena superato la torre sulla casella 21, che è vuota. Il Rosso ha un
    lifo Indietro, e comincia dal Drago.
  en: >-
    The Dragon and the Wolf have just passed the empty tower on square 21. Red has a Back lifo, and
    starts with the Dragon.
rules: [41, 1]
position:
  red: {lifi: {back: 1}}
  blue: {field: {dragon: 20, wolf: 20}}
steps:
  - use: back
    target: dragon
    expect:
      verdict: refused
      rules: [1]
      red: {lifi: {back: 1}}
  - use: back
    target: wolf
    expect:
      verdict: allowed
      rules: [41]
      blue: {field: {dragon: 20, wolf: 21}}
