format: 1
title:
  it: Scarta carte ed Evocazione, con un solo mercenario in mano
  en: Discard and Summon, with one mercenary in hand
rules: [9, 5]
position:
  phase: throw
  red: {hand: [squire]}
steps:
  - throw: [summon, discard]
    expect:
      verdict: allowed
      red: {field: {}, grave: [squire]}
