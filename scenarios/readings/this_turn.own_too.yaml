format: 1
title:
  it: La Nebbia nel proprio turno
  en: Fog in your own turn
rules: [19]
readings: {this_turn: own_too}
position:
  turn: blue
  red: {field: {knight: 10}}
  blue: {hand: [fog]}
steps:
  - play: fog
    expect:
      verdict: allowed
      rules: [19]
      red: {blocked: [knight]}
