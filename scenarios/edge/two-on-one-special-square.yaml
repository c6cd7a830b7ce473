format: 1
title:
  it: "Due mercenari sulla stessa casella: pesco due volte?"
  en: "Two mercenaries on one square: do I draw twice?"
story:
  it: >-
    Nello stesso turno, prima lo Scudiero e poi il Cavaliere finiscono sulla casella 4, che fa
    pescare una profezia.
  en: In one turn, first the Squire and then the Knight land on square 4, which draws a prophecy.
rules: [3, 8, 11]
position:
  red: {deck: [bolt, veto], field: {squire: 3, knight: 1}, lifi: {forward: 1}}
steps:
  - use: forward
    target: squire
    expect:
      verdict: allowed
      rules: [11]
      red: {hand: [bolt]}
  - move: knight
    dice: [1, 2]
    expect:
      verdict: allowed
      rules: [3, 8]
      red: {hand: [bolt], field: {squire: 4, knight: 4}}
