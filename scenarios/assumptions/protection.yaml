format: 1
title:
  it: Il Malocchio su un mercenario protetto
  en: A Jinx on a protected mercenary
rules: [14, 34]
position:
  turn: blue
  red: {field: {knight: 10}, protected: [knight]}
  blue: {hand: [jinx]}
steps:
  - play: jinx
    target: knight
    expect:
      verdict: allowed
      red: {blocked: [knight]}
