format: 1
title:
  it: Mazzo finito, partita no
  en: Out of cards, not out of the game
rules: [30]

position:
  phase: throw
  red: {deck: [ransom], grave: [knight]}

goal:
  say:
    it: Il mazzo dei mercenari è finito ed è uscito Pesca. Ritrovati con un mercenario in mano.
    en: Your mercenary deck has run out, and Draw has come up. Get a mercenary into your hand.
  reach: {red: {hand: [knight]}}
  faces: [attack, draw, defence, attack]
  given: [lifi, reviving]
  hints:
    - it: >-
        Un mercenario c’è ancora: è nella tomba.
      en: >-
        You do still have a mercenary: it is in your grave.
    - it: Pesca una profezia, poi gioca il Riscatto sul Cavaliere.
      en: Draw a prophecy, then play Ransom on the Knight.
  wrong:
    - move: {end_turn: any}
      say:
        it: >-
          La partita continua: usa la profezia che hai pescato.
        en: >-
          The game goes on: use the prophecy that you drew.

steps:
  - throw: [attack, draw, defence, attack]
    then:
      - {draw: [prophecy]}
    expect: {verdict: allowed}
  - play: ransom
    target: knight
    expect: {verdict: allowed, red: {hand: [knight]}}
