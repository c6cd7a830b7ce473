format: 1
title:
  it: Pescare un mercenario a mazzo finito
  en: Drawing a mercenary from an empty deck
rules: [30]
readings: {empty_deck: free_recovery}
position:
  red: {hand: [herald], grave: [knight]}
steps:
  - summon: herald
    expect:
      verdict: allowed
      rules: [30]
      red: {hand: [knight], grave: []}
