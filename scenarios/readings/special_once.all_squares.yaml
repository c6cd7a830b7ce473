format: 1
title:
  it: Due caselle speciali nello stesso turno
  en: Two special squares in one turn
rules: [3]
readings: {special_once: all_squares}
position:
  red: {deck: [bolt], field: {squire: 3}, lifi: {forward: 1}}
steps:
  - use: forward
    target: squire
    expect:
      verdict: allowed
      rules: [11]
      red: {hand: [bolt]}
  - move: squire
    dice: [2, 3]
    expect:
      verdict: allowed
      rules: [3]
      red: {field: {squire: 9}, hand: [bolt]}
