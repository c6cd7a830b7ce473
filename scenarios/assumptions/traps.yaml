format: 1
title:
  it: Due trabocchetti sulla stessa casella
  en: Two traps on one square
rules: [13]
position:
  red: {hand: [pit]}
  blue: {traps: {soap: 10}}
steps:
  - play: pit
    square: 10
    expect:
      verdict: refused
      red: {hand: [pit], traps: {}}
