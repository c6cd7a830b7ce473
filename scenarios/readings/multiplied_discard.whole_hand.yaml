format: 1
title:
  it: Scarta carte e Moltiplicatore con tre profezie in mano
  en: Discard and Multiplier with three prophecies in hand
rules: [26]
readings: {multiplied_discard: whole_hand}
position:
  phase: throw
  red: {hand: [bolt, omen, spur]}
steps:
  - throw: [discard, multiplier]
    then: [{discard: [bolt, omen]}]
    expect:
      verdict: allowed
      rules: [26]
      red: {hand: [], grave: [bolt, omen, spur]}
