format: 1
title:
  it: "Brindisi nel suo turno: chi pesca per primo?"
  en: "A Toast in their turn: who draws first?"
story:
  it: >-
    Tocca al Blu, ma è il Rosso a proporre il Brindisi. Tutti e due allungano la mano verso il
    mazzo.
  en: It is Blue’s turn, but it is Red who proposes the Toast. Both reach for their decks.
rules: [31, 4]
position:
  turn: blue
  red: {hand: [toast], deck: [bolt]}
  blue: {deck: [poison]}
steps:
  - by: red
    play: toast
    expect:
      verdict: allowed
      rules: [4, 31]
      red: {hand: [bolt]}
      blue: {hand: [poison]}
