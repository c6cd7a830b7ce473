format: 1
title:
  it: "Finisce il suo turno: devo scartare anch’io?"
  en: "Their turn ends: must I discard too?"
story:
  it: >-
    Il Blu si ritrova con cinque profezie in mano durante il turno del Rosso. Il Rosso chiude il
    turno e gli indica la tomba.
  en: >-
    Blue has ended up with five prophecies during Red’s turn. Red ends the turn and points at Blue’s
    grave.
rules: [38, 24]
position:
  blue: {hand: [shield, poison, flood, soap, jinx]}
steps:
  - end_turn: true
    expect:
      verdict: allowed
      turn: blue
      blue: {hand: [shield, poison, flood, soap, jinx]}
  - throw: [attack]
    expect:
      verdict: allowed
      blue: {grave: []}
  - end_turn: true
    then: [{discard: [soap]}]
    expect:
      verdict: allowed
      rules: [24, 38]
      blue: {grave: [soap]}
