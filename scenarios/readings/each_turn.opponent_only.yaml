format: 1
title:
  it: Il Campanaro al lancio del Blu
  en: The Watchman at Blue’s own throw
rules: [37]
readings: {each_turn: opponent_only}
position:
  turn: blue
  phase: throw
  blue: {field: {watchman: 30}}
steps:
  - throw: [defence]
    expect:
      verdict: allowed
      rules: [37]
      blue: {lifi: {defence: 1}}
