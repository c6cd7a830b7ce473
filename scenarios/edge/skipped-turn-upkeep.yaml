format: 1
title:
  it: "Salto il turno: Tamburino e Campanaro suonano lo stesso?"
  en: "I skip my turn: do the Drummer and Watchman still play?"
story:
  it: >-
    Il Tamburino del Rosso dice «ogni turno tuo», il Campanaro del Blu «ogni turno». Al Rosso esce
    Salta turno.
  en: >-
    Red’s Drummer says “each of your turns”, Blue’s Watchman “each turn”. Red throws a Skip Turn.
rules: [25, 36, 37]
position:
  phase: throw
  red: {field: {drummer: 3}}
  blue: {field: {watchman: 30}}
steps:
  - throw: [skip_turn]
    then: [{toss: lost}]
    expect:
      verdict: allowed
      rules: [25, 37]
      turn: blue
      red: {lifi: {}}
      blue: {lifi: {block_attack: 1}}
