format: 1
title:
  it: "Scarto Pulcinella e la Polenta: che cosa si attiva?"
  en: "I discard Punch and the Polenta: what goes off?"
story:
  it: Al Blu escono due Scarta carte. In mano ha un «se viene distrutto» e un «se viene scartato».
  en: Blue throws two Discards. In hand are one “if destroyed” and one “if discarded”.
rules: [5, 20]
position:
  turn: blue
  phase: throw
  blue: {hand: [punch, polenta], deck: [jinx]}
steps:
  - throw: [discard, discard]
    expect:
      verdict: allowed
      rules: [5, 20]
      blue: {hand: [], deck: [jinx], grave: [punch, polenta], lifi: {defence: 1}}
