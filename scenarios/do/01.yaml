format: 1
title:
  it: Chi sale sulla torre?
  en: Who takes the tower?
rules: [1]

position:
  red: {hand: [miracle], grave: [giant, knight]}
  blue: {field: {wolf: 20}}

goal:
  say:
    it: Riporta in vita un mercenario e mettilo di guardia sulla torre della casella 6.
    en: Revive a mercenary and put it on guard on the tower at square 6.
  reach: {red: {squares: [6]}}
  given: [reviving]
  hints:
    - it: >-
        Guarda nella tomba: uno dei due mercenari porta la corona degli speciali.
      en: >-
        Look in your grave: one of the two mercenaries wears the crown of the specials.
    - it: Gioca il Miracolo sul Cavaliere, poi scegli la casella 6.
      en: Play Miracle on the Knight, then choose square 6.
  wrong:
    - move: {square: 6}
      say:
        it: >-
          Il più forte non sempre è quello giusto: prova con un mercenario normale.
        en: >-
          The strongest is not always the right one: try a normal mercenary.

steps:
  - play: miracle
    target: knight
    then:
      - {square: 6}
    expect: {verdict: allowed, red: {field: {knight: 6}}}
