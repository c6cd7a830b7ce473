format: 1
title:
  it: Superare il Lupo sulla sua prima casella
  en: Going past the Wolf on his first square
rules: [6]
readings: {first_square: owner}
position:
  red: {field: {boar: 32}}
  blue: {field: {wolf: 32}}
steps:
  - move: boar
    dice: [1, 3]
    expect:
      verdict: allowed
      rules: [6]
      winner: red
