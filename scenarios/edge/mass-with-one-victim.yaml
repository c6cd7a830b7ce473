format: 1
title:
  it: È distruzione di massa se la vittima è una sola?
  en: Is it mass destruction with only one victim?
story:
  it: >-
    In campo c’è soltanto il Gigante. Il Blu prova prima con il Veleno e poi con il Diluvio, ma il
    Rosso protesta: uno solo non fa massa.
  en: >-
    Only the Giant is on the board. Blue tries the Poison and then the Flood, but Red objects that
    one is hardly a mass.
rules: [2, 10]
position:
  turn: blue
  red: {field: {giant: 10}}
  blue: {hand: [poison, flood]}
steps:
  - play: poison
    target: giant
    expect:
      verdict: burned
      rules: [2, 10]
      red: {field: {giant: 10}}
  - play: flood
    expect:
      verdict: allowed
      rules: [2]
      red: {field: {}, grave: [giant]}
