format: 1
title:
  it: Nel turno del Blu
  en: In Blue’s turn
rules: [4]

position:
  turn: blue
  phase: battle
  red: {hand: [poison, polenta], field: {squire: 10}}
  blue: {field: {wolf: 10}}

goal:
  say:
    it: È il turno del Blu e il Lupo attacca. Salva lo Scudiero senza bruciare carte.
    en: It is Blue’s turn and the Wolf attacks. Save your Squire without burning a card.
  reach: {phase: end, red: {in_play: [squire], hand: [poison]}}
  opponent:
    - {attack: squire, with: wolf}
  given: [battle, answers, effect_length]
  hints:
    - it: >-
        Leggi le carte: quale dice che puoi giocarla anche adesso?
      en: >-
        Read your cards: which one says that you may play it even now?
    - it: La Polenta dice «in qualsiasi momento».
      en: Polenta says “any time”.
  wrong:
    - move: {play: any}
      say:
        it: Nel turno del Blu, prima di giocare una carta leggi se lo consente.
        en: In Blue’s turn, read whether a card allows it before you play it.

steps:
  - attack: squire
    with: wolf
    then:
      - {by: red, play: polenta, target: squire}
    expect:
      verdict: allowed
      rules: [4]
      phase: end
      red: {field: {squire: 10}, hand: [poison]}
