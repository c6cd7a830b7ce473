format: 1
title:
  it: Salta turno insieme a due buoni lifi
  en: A Skip Turn beside two good lifi
rules: [25]
position:
  phase: throw
steps:
  - throw: [skip_turn, attack, forward]
    then: [{toss: lost}]
    expect:
      verdict: allowed
      rules: [25]
      turn: blue
      red: {lifi: {}}
