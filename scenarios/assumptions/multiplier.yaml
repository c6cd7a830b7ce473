format: 1
title:
  it: Un Moltiplicatore accanto a un Attacco
  en: A Multiplier beside an Attack
rules: [26]
position:
  phase: throw
steps:
  - throw: [multiplier, attack]
    expect:
      verdict: allowed
      red: {lifi: {attack: 2}}
