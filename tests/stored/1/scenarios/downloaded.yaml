format: 1
title: {it: Lo scudo non è un veto, en: A shield is no veto}
rules: [14]
readings: {annul_annul: first}
board:
  squares: 12
  towers: [3, 10]
  special: {5: discard 1}
cards:
  bolt:
    kind: prophecy
    text: destroy 1 mercenary, then draw 1 prophecy
    name: {it: Fulmine, en: Bolt}
    flavour: {it: A ciel sereno fa più effetto., en: Works best out of the blue.}
    art: bolt
  omen:
    kind: prophecy
    text: draw 2 prophecies
    name: {it: Presagio, en: Omen}
    flavour: {it: 'Rosso di sera, buona carta si spera.', en: 'Red sky at night, card player’s delight.'}
    art: bird
  shield:
    kind: prophecy
    text: protect 1 own mercenary
    name: {it: Scudo, en: Shield}
    flavour: {it: In tempo di pace fa da coperchio al paiolo., en: 'In peacetime, the lid of the stewpot.'}
    art: shield
  troll:
    kind: normal
    attack: 4
    defence: 4
    name: {it: Troll, en: Troll}
position:
  red:
    hand: [bolt]
    deck: [omen]
  blue:
    hand: [shield]
    field: {troll: 8}
steps:
- play: bolt
  target: troll
  then:
  - by: blue
    play: shield
    target: troll
    expect: {verdict: allowed}
  expect:
    verdict: allowed
    rules: [4, 14, 34]
    turn: red
    phase: play
    winner: null
    red:
      hand: [omen]
      deck: []
      grave: [bolt]
    blue:
      hand: []
      grave: [shield]
      field: {troll: 8}
      protected: [troll]
