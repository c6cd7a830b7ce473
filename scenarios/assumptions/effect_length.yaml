format: 1
title:
  it: La Corazza alla fine del turno
  en: The Armour at the end of the turn
rules: [14]
position:
  red: {hand: [armour], field: {knight: 10}}
steps:
  - play: armour
    target: knight
    expect:
      verdict: allowed
      red: {protected: [knight]}
  - end_turn: true
    expect:
      verdict: allowed
      red: {protected: []}
