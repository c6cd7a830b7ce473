format: 1
title:
  it: Il Notaio può annullare un Salta turno?
  en: Can the Notary annul a Skip Turn?
story:
  it: Al Blu esce Salta turno. Della moneta non si fida, e preferisce rivolgersi al Notaio.
  en: Blue throws a Skip Turn, does not trust the coin, and turns to the Notary instead.
rules: [25, 14]
position:
  turn: blue
  phase: throw
  blue: {hand: [peasant], field: {notary: 30}}
steps:
  - throw: [skip_turn, defence]
    then: [{power: notary, target: skip_turn, pay: [peasant]}]
    expect:
      verdict: allowed
      rules: [14, 25]
      turn: blue
      phase: play
      blue: {lifi: {defence: 1}, grave: [peasant]}
