format: 1
title: {it: Saetta}
readings: {annul_annul: first, battle_tie: both}
board:
  squares: 20
  towers: [6, 15]
  special: {4: draw 1 prophecy}
cards:
  saetta:
    kind: prophecy
    text: destroy 1 mercenary
    name: {it: Saetta, en: Saetta}
    printed: DISTRUGGI UN MERCENARIO
  orco:
    kind: normal
    attack: 4
    defence: 3
    aggression: 2
    name: {it: Orco, en: Orco}
position:
  red:
    hand: [saetta]
  blue:
    field: {orco: 12}
steps:
- play: saetta
  target: orco
  expect:
    verdict: allowed
    rules: []
    turn: red
    phase: play
    winner: null
    red:
      hand: []
      grave: [saetta]
    blue:
      grave: [orco]
      field: {}
