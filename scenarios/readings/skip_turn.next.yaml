format: 1
title:
  it: Salta turno, e la moneta dice male
  en: A Skip Turn, and a wrong call
rules: [25]
readings: {skip_turn: next}
position:
  phase: throw
steps:
  - throw: [skip_turn, attack]
    then: [{toss: lost}]
    expect:
      verdict: allowed
      rules: [25]
      turn: red
      phase: play
      red: {lifi: {attack: 1}}
