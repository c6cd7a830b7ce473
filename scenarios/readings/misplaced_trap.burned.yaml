format: 1
title:
  it: Botola su una torre
  en: Pit on a tower
rules: [13, 10]
readings: {misplaced_trap: burned}
position:
  red: {hand: [pit]}
steps:
  - play: pit
    square: 12
    expect:
      verdict: burned
      rules: [13, 10]
      red: {grave: [pit]}
