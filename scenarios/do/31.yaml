format: 1
title:
  it: Prima io
  en: Me first
rules: [31]

position:
  turn: blue
  red: {hand: [toast, veto], deck: [ransom, miracle]}
  blue: {hand: [toast], deck: [poison, spur], field: {wolf: 28}}

goal:
  say:
    it: >-
      Il Blu gioca il Brindisi, poi muove. Fai in modo che in questo turno peschiate una sola carta
      a testa, e tu per primo.
    en: >-
      Blue plays Toast, and will then move. See that this turn you draw just one card each, and you
      first.
  reach: {draws: [red, blue]}
  opponent:
    - {play: toast}
    - {move: wolf, dice: [1, 2]}
  given: [answers]
  fixed: [off_turn]
  hints:
    - it: >-
        Pesca per primo chi attiva la carta, anche se il turno non è suo. Quale Brindisi ti
        serve?
      en: Whoever activates the card draws first, even out of turn. Which Toast do you need?
    - it: Annulla con il Veto la carta del Blu, poi gioca la tua.
      en: Annul Blue’s card with Veto, then play your own.

steps:
  - play: toast
    then:
      - {by: red, play: veto}
    expect: {verdict: annulled}
  - by: red
    play: toast
    expect: {verdict: allowed, rules: [31], draws: [red, blue]}
