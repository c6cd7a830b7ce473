format: 1
title:
  it: Il Malocchio a mossa già dichiarata
  en: A Jinx once the move is declared
rules: [14, 4]
position:
  red: {field: {knight: 5}}
  blue: {hand: [jinx]}
steps:
  - move: knight
    dice: [2, 3]
    then: [{by: blue, play: jinx, target: knight}]
    expect:
      phase: battle
      red: {field: {knight: 5}, blocked: [knight]}
