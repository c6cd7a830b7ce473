format: 1
title:
  it: Prima pesca, poi scegli
  en: Draw first, choose later
rules: [38]

position:
  phase: end
  red: {hand: [omen, armour, spur, pact], deck: [veto, quake]}

goal:
  say:
    it: >-
      Il Veto e il Terremoto sono in cima al mazzo. Chiudi il turno con in mano questi due, la
      Corazza e lo Sperone.
    en: Veto and Quake top your deck. End your turn holding those two, Armour and Spur.
  reach: {turn: blue, red: {hand: [veto, quake, armour, spur]}}
  hints:
    - it: Hai già quattro profezie, ma quand’è che si contano?
      en: You already hold four prophecies, but when are they counted?
    - it: Gioca il Presagio, chiudi il turno e scarta il Patto.
      en: Play Omen, end your turn and discard Pact.
  wrong:
    - move: {end_turn: any}
      say:
        it: >-
          Potevi pescare ancora: le carte in più si scartano dopo.
        en: >-
          You could still have drawn: the extra cards go later.

steps:
  - play: omen
    expect: {verdict: allowed, rules: [38]}
  - end_turn: true
    then:
      - {discard: [pact]}
    expect: {verdict: allowed, rules: [38], turn: blue, red: {hand: [armour, spur, veto, quake]}}
