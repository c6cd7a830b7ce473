format: 1
title:
  it: Dove scavo?
  en: Where to dig?
rules: [13]

position:
  phase: end
  red: {hand: [pit]}
  blue: {hand: [spur], field: {wolf: 14}, lifi: {forward: 1}}

goal:
  say:
    it: >-
      Nel turno del Blu il Lupo si fermerà sulla 12, poi sulla 9 e infine sulla 8. Fallo cadere
      nella Botola.
    en: >-
      In Blue’s turn the Wolf will stop on 12, then on 9 and lastly on 8. Make it fall into your
      Pit.
  reach: {blue: {grave: [wolf]}}
  opponent:
    - {throw: [attack, attack, defence, defence]}
    - {move: wolf, dice: [1, 1]}
    - {play: spur, target: wolf}
    - {use: forward, target: wolf}
  given: [landing, kept_lifi, traps, moving]
  hints:
    - it: Delle tre fermate, una è una torre e una è una casella speciale.
      en: Of its three stops, one is a tower and one is a special square.
    - it: Metti la Botola sulla casella 8, poi chiudi il turno.
      en: Lay the Pit on square 8, then end your turn.
  wrong:
    - move: {play: pit}
      say:
        it: Cerca una casella qualunque, libera, su cui il Lupo si fermi davvero.
        en: Look for a free, ordinary square on which the Wolf really stops.

steps:
  - play: pit
    square: 8
    expect: {verdict: allowed, rules: [13]}
  - end_turn: true
    expect: {verdict: allowed}
  - throw: [attack, attack, defence, defence]
    expect: {verdict: allowed}
  - move: wolf
    dice: [1, 1]
    expect: {verdict: allowed}
  - play: spur
    target: wolf
    expect: {verdict: allowed}
  - use: forward
    target: wolf
    expect: {verdict: allowed, rules: [13], blue: {grave: [spur, wolf]}}
