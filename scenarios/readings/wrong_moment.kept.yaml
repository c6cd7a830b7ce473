format: 1
title:
  it: Veleno nel turno avversario
  en: Poison in the opponent’s turn
rules: [10, 4]
readings: {wrong_moment: kept}
position:
  red: {field: {knight: 10}}
  blue: {hand: [poison]}
steps:
  - by: blue
    play: poison
    target: knight
    expect:
      verdict: refused
      rules: [4, 10]
      blue: {hand: [poison]}
