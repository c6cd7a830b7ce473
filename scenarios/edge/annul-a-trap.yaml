format: 1
title:
  it: Si può annullare un trabocchetto che sta scattando?
  en: Can a trap be annulled as it goes off?
story:
  it: >-
    Il Cavaliere finisce sul Sapone, piazzato dal Blu qualche turno fa. Il Rosso ha il Veto in mano.
  en: The Knight lands on the Soap, which Blue laid some turns ago. Red is holding the Veto.
rules: [14, 13]
position:
  red: {hand: [veto], field: {knight: 7}}
  blue: {traps: {soap: 11}}
steps:
  - move: knight
    dice: [2, 2]
    then: [{play: veto, against: trap}]
    expect:
      verdict: allowed
      rules: [13, 14]
      red: {field: {knight: 11}}
      blue: {traps: {}, grave: [soap]}
