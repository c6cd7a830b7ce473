format: 1
title: {it: Lo scudo non è un veto, en: A shield is no veto}
rules: [14]
readings: {annul_annul: first}
board: {squares: 12, towers: [3, 10], special: {5: "discard 1"}}
cards:
  troll: {kind: normal, attack: 4, defence: 4}
position:
  red: {hand: [bolt], deck: [omen]}
  blue: {hand: [shield], field: {troll: 8}}
steps:
  - play: bolt
    target: troll
    then:
      - {by: blue, play: shield, target: troll}
    expect: {verdict: allowed, rules: [14], red: {hand: [omen]}, blue: {field: {troll: 8}}}
