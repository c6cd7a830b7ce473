format: 1
title:
  it: Evocare in mezzo al percorso
  en: Summoning in the middle of the track
rules: [18]
position:
  red: {hand: [squire]}
steps:
  - summon: squire
    square: 10
    expect:
      verdict: refused
      red: {hand: [squire], field: {}}
