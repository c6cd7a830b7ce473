format: 1
title:
  it: La regola 24 è stata riscritta, e noi applichiamo ancora il limite di 4
  en: Rule 24 has been reworded, and we still apply the limit of 4
rules: [24]
game:
  rules: {24: "Si possono tenere cinque carte per mazzo."}
position:
  red: {hand: [squire, knight, boar, archer, herald]}
steps:
  - {end_turn: true, then: [{discard: squire}], expect: {rules: [24], red: {grave: [squire]}}}
