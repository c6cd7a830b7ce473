format: 1
title:
  it: Un Ritira dado messo da parte
  en: A Reroll kept from earlier
rules: [25]
position:
  phase: throw
  red: {lifi: {reroll: 1}}
steps:
  - throw: [back]
    then: [{reroll: back, result: attack}]
    expect:
      verdict: allowed
      red: {lifi: {attack: 1}}
