format: 1
title:
  it: "Ho finito i mercenari: la partita è persa?"
  en: "I am out of mercenaries: have I lost?"
story:
  it: >-
    Il Rosso non ha più mercenari in campo, in mano o nel mazzo, e gli esce una Pesca. Gli restano
    il Miracolo e il Gigante nella tomba.
  en: >-
    Red has no mercenary on the board, in hand or in the deck, and throws a Draw. What is left is
    the Miracle, and the Giant in the grave.
rules: [30, 29]
position:
  phase: throw
  red: {hand: [miracle], grave: [giant]}
steps:
  - throw: [draw]
    then: [{draw: [mercenary]}]
    expect:
      verdict: allowed
      rules: [30]
      winner: null
      red: {hand: [miracle]}
  - play: miracle
    target: giant
    expect:
      verdict: allowed
      rules: [29]
      red: {field: {giant: 1}}
