format: 1
title:
  it: Il Malocchio nel turno avversario
  en: A Jinx in the opponent’s turn
rules: [4]
readings: {off_turn: explicit}
position:
  red: {field: {knight: 10}}
  blue: {hand: [jinx]}
steps:
  - by: blue
    play: jinx
    target: knight
    expect:
      verdict: burned
      rules: [4, 10]
      red: {blocked: []}
      blue: {grave: [jinx]}
