format: 1
title:
  it: Evocare senza il lifo Evocazione
  en: Summoning with no Summon lifo
rules: [18, 39]
readings: {summon_cost: lifo}
position:
  red: {hand: [squire]}
steps:
  - summon: squire
    expect:
      verdict: refused
      rules: [18]
      red: {hand: [squire], field: {}}
