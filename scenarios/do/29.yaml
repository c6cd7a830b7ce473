format: 1
title:
  it: Il ritorno del Gigante
  en: The Giant returns
rules: [29]

position:
  red: {hand: [ransom, miracle], grave: [giant, squire]}

goal:
  say:
    it: Riprendi in mano il Gigante e metti qualcuno sulla torre della casella 6.
    en: Take the Giant back into your hand, and put somebody on the tower at square 6.
  reach: {red: {hand: [giant], squares: [6]}}
  given: [reviving]
  hints:
    - it: Una carta riporta in mano, l’altra in campo. Funzionano anche sugli speciali.
      en: One card brings back to the hand, the other to the board. They work on specials too.
    - it: Il Riscatto sul Gigante; il Miracolo sullo Scudiero, alla casella 6.
      en: Ransom on the Giant; Miracle on the Squire, onto square 6.
  wrong:
    - move: {play: miracle, target: giant}
      say:
        it: Il Gigante ti serve in mano, non in campo.
        en: You want the Giant in your hand, not on the board.

steps:
  - play: ransom
    target: giant
    expect: {verdict: allowed, rules: [29]}
  - play: miracle
    target: squire
    then:
      - {square: 6}
    expect: {verdict: allowed, rules: [29], red: {hand: [giant], field: {squire: 6}}}
