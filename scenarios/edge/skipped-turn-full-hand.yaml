format: 1
title:
  it: "Salto il turno: devo scartare lo stesso?"
  en: "I skip my turn: must I still discard?"
story:
  it: >-
    Il Rosso comincia il turno con cinque profezie in mano. Esce Salta turno, e la moneta gli dà
    torto.
  en: >-
    Red starts the turn holding five prophecies. A Skip Turn comes up, and the coin goes the wrong
    way.
rules: [38, 24, 25]
position:
  phase: throw
  red: {hand: [bolt, quake, pit, omen, spur]}
steps:
  - throw: [skip_turn, attack]
    then:
      - {toss: lost}
      - {discard: [spur]}
    expect:
      verdict: allowed
      rules: [24, 25, 38]
      turn: blue
      red: {hand: [bolt, quake, pit, omen], lifi: {}}
