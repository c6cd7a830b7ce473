format: 1
title:
  it: L’evocazione del lifo conta per il limite del Gabelliere?
  en: Does a lifo’s summon count towards the Taxman’s limit?
story:
  it: >-
    Prima del lancio, il Gabelliere concede al Rosso una sola evocazione. Poi tra i lifi esce
    Evocazione.
  en: >-
    Before the throw, the Taxman allows Red just one summon. Then a Summon comes up among the lifi.
rules: [18, 19]
position:
  phase: throw
  red: {hand: [squire, knight]}
  blue: {field: {taxman: 30}}
steps:
  - by: blue
    power: taxman
    expect:
      verdict: allowed
      rules: [19]
  - throw: [summon]
    then: [{summon: squire}]
    expect:
      verdict: allowed
      red: {field: {squire: 1}}
  - summon: knight
    expect:
      verdict: refused
      rules: [18]
      red: {hand: [knight]}
