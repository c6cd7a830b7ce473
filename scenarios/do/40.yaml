format: 1
title:
  it: La via più lunga
  en: The long way round
rules: [40]

position:
  phase: throw
  red: {deck: [knight, squire, veto, horoscope]}

goal:
  say:
    it: >-
      Mano vuota, ed escono Pesca e Cambio carta. Il Cavaliere è in cima al mazzo: fa’ che ti resti
      in mano.
    en: >-
      Your hand is empty, and Draw and Swap come up. The Knight tops your deck: end up holding it.
  reach: {red: {hand: [knight]}}
  faces: [draw, attack, swap, defence]
  hints:
    - it: La carta che peschi verrà subito cambiata. Tocca i mazzi per vedere che cosa c’è sotto.
      en: The card that you draw is swapped at once. Tap the decks to see what lies beneath.
    - it: >-
        Pesca una profezia: diventerà l’Oroscopo. Poi giocalo.
      en: >-
        Draw a prophecy: it turns into Horoscope. Then play that.
  wrong:
    - move: {draw: mercenary}
      say:
        it: L’hai pescato, ma c’era ancora il cambio.
        en: You drew it, but the swap was still to come.

steps:
  - throw: [draw, attack, swap, defence]
    then:
      - {draw: [prophecy]}
    expect: {verdict: allowed, rules: [40]}
  - play: horoscope
    expect: {verdict: allowed, red: {hand: [knight, veto]}}
