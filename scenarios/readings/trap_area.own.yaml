format: 1
title:
  it: Una Botola nella metà avversaria
  en: A Pit in the opponent’s half
rules: [13]
readings: {trap_area: own}
position:
  red: {hand: [pit]}
steps:
  - play: pit
    square: 25
    expect:
      verdict: refused
      rules: [13]
      red: {hand: [pit], traps: {}}
