format: 1
title:
  it: "Lo spingo su una casella speciale: chi scarta?"
  en: "I push them onto a special square: who discards?"
story:
  it: >-
    L’Orco ha appena superato la casella 24, che fa scartare una carta. Il Rosso spende un lifo
    Indietro per riportarcelo.
  en: >-
    The Ogre has just passed square 24, which costs a card. Red spends a Back lifo to put him on it.
rules: [41, 11]
position:
  red: {hand: [bolt], lifi: {back: 1}}
  blue: {hand: [poison], field: {ogre: 23}}
steps:
  - use: back
    target: ogre
    expect:
      verdict: allowed
      rules: [11, 41]
      red: {hand: [bolt]}
      blue: {field: {ogre: 24}, hand: [], grave: [poison]}
