format: 1
title:
  it: Chi non dorme mai
  en: The one who never sleeps
rules: [37]

position:
  phase: end
  red: {hand: [miracle], grave: [drummer, watchman]}

goal:
  say:
    it: Riporta in vita il mercenario che ti darà un lifo già nel turno del Blu, poi passa la mano.
    en: Revive the mercenary that will give you a lifo as early as Blue’s turn, then hand over.
  reach: {turn: blue, red: {lifi: {block_attack: 1}}}
  opponent:
    - {throw: [attack, attack, defence, defence]}
  given: [reviving]
  hints:
    - it: Uno dice «ogni turno tuo», l’altro «ogni turno».
      en: One says “each of your turns”, the other “each turn”.
    - it: Gioca il Miracolo sul Campanaro, poi chiudi il turno.
      en: Play Miracle on the Watchman, then end your turn.
  wrong:
    - move: {play: miracle, target: drummer}
      say:
        it: Il Tamburino aspetta il tuo turno.
        en: The Drummer waits for your own turn.

steps:
  - play: miracle
    target: watchman
    then:
      - {square: 1}
    expect: {verdict: allowed, rules: [37]}
  - end_turn: true
    expect: {verdict: allowed}
  - throw: [attack, attack, defence, defence]
    expect: {verdict: allowed, rules: [37], turn: blue, red: {lifi: {block_attack: 1}}}
