format: 1
title:
  it: Finisce il duecentesimo turno
  en: The two-hundredth turn ends
rules: [30]
position:
  turn_number: 200
steps:
  - end_turn: true
    expect:
      verdict: allowed
      winner: null
