format: 1
title:
  it: "Proteggo il più forte: chi devo sacrificare?"
  en: "I protect my best: who must I sacrifice?"
story:
  it: >-
    Il Blu gioca il Tradimento. Il Rosso, che ha in campo il Cavaliere e il Bombardiere, mette la
    Corazza al Cavaliere.
  en: >-
    Blue plays Betrayal. Red, with the Knight and the Gunner on the board, puts the Armour on the
    Knight.
rules: [34, 14, 33]
position:
  turn: blue
  red: {hand: [armour], field: {knight: 10, gunner: 5}}
  blue: {hand: [betrayal, peasant, wolf]}
steps:
  - play: betrayal
    pay: [peasant]
    then: [{by: red, play: armour, target: knight}]
    expect:
      verdict: allowed
      rules: [33, 34]
      red: {field: {knight: 10}, grave: [armour, gunner]}
      blue: {hand: [wolf]}
