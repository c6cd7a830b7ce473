format: 1
title:
  it: "Scarto raddoppiato e Copiatore: quando cambio mano?"
  en: "A doubled Discard and a Copy: when do I change hands?"
story:
  it: >-
    Escono Scarta carte, Moltiplicatore, Copiatore e Difesa. Il Rosso, con un mercenario e due
    profezie, copia la Difesa e comincia a scartare dal mercenario.
  en: >-
    Discard, Multiplier, Copy and Defence come up. Red, holding one mercenary and two prophecies,
    copies the Defence and discards the mercenary first.
rules: [26, 35]
position:
  phase: throw
  red: {hand: [squire, bolt, omen]}
steps:
  - throw: [discard, multiplier, copy, defence]
    then:
      - {copy: defence}
      - {discard: [squire, omen]}
    expect:
      verdict: allowed
      rules: [26, 35]
      red: {hand: [bolt], lifi: {defence: 2}}
