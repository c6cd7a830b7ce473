format: 1
title:
  it: Può costringermi a sacrificare uno speciale?
  en: Can I be made to sacrifice a special?
story:
  it: >-
    Al Rosso è rimasto in campo solo il Gigante. Il Blu ci prova con il Veleno, poi con il
    Tradimento.
  en: The Giant is all that Red has left on the board. Blue tries the Poison, then Betrayal.
rules: [33, 2]
position:
  turn: blue
  red: {field: {giant: 10}}
  blue: {hand: [poison, betrayal, peasant]}
steps:
  - play: poison
    target: giant
    expect:
      verdict: burned
      rules: [2]
      red: {field: {giant: 10}}
  - play: betrayal
    pay: [peasant]
    expect:
      verdict: allowed
      rules: [33]
      red: {field: {}, grave: [giant]}
