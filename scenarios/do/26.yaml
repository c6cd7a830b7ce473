format: 1
title:
  it: Una mano alla volta
  en: One hand at a time
rules: [26]

position:
  phase: throw
  red: {hand: [squire, knight, veto, spur]}

goal:
  say:
    it: Sono usciti Scarta carte e Moltiplicatore. Scarta senza perdere il Veto.
    en: Discard has come up with the Multiplier. Discard without losing Veto.
  reach: {phase: play, red: {hand: [veto]}}
  faces: [attack, multiplier, defence, discard]
  given: [multiplier]
  hints:
    - it: Non puoi prendere un po’ da una mano e un po’ dall’altra.
      en: You cannot take a little from one hand and a little from the other.
    - it: Scarta i due mercenari.
      en: Discard both mercenaries.
  wrong:
    - move: {discard: any}
      say:
        it: Scegli la mano in cui il Veto non c’è, e resta su quella.
        en: Choose the hand that Veto is not in, and stick to it.

steps:
  - throw: [attack, multiplier, defence, discard]
    then:
      - {discard: [squire, knight]}
    expect: {verdict: allowed, rules: [26], phase: play, red: {hand: [veto, spur]}}
