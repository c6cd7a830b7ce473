title: A cost is paid with just the cards that it asks for
cards:
  ritual: {kind: prophecy, text: "sacrifice 1, discard 2: gain 1 attack lifo"}
position:
  red: {hand: [ritual, omen, star, bolt], grave: [page], field: {scout: 2, guard: 2}}
  blue: {field: {priest: 30}}
steps:
  - {play: ritual, pay: [scout, omen], expect: {verdict: refused, rules: [17]}}
  - {play: ritual, pay: [omen, star], expect: {verdict: refused, rules: [17]}}
  - {play: ritual, pay: [scout, omen, omen], expect: {verdict: refused, rules: [17]}}
  - {play: ritual, pay: [scout, guard, omen, star], expect: {verdict: refused, rules: [17]}}
  - {play: ritual, pay: [page, omen, star], expect: {verdict: refused}}
  - {play: ritual, pay: [priest, omen, star], expect: {verdict: refused, rules: [33]}}
  - play: ritual
    pay: [guard, omen, star]
    expect: {verdict: allowed, red: {hand: [bolt], field: {scout: 2}, lifi: {attack: 1}}}
---
title: A cost that is not offered is asked for, and a wrong answer is asked again
cards:
  ritual: {kind: prophecy, text: "sacrifice 2, discard 1: gain 1 attack lifo"}
position:
  red:
    hand: [ritual, omen, star]
    deck: [bolt]
    field: {scout: 2, guard: 2, page: 2, miner: 2}
    protected: [miner]
steps:
  - play: ritual
    then:
      - {sacrifice: [scout, guard, page], expect: {verdict: refused, rules: [17]}}
      - {sacrifice: [scout, scout], expect: {verdict: refused}}
      - {sacrifice: [scout, miner], expect: {verdict: refused, rules: [34]}}
      - {sacrifice: [scout, guard]}
      - {discard: [omen, star], expect: {verdict: refused}}
      - {discard: [bolt], expect: {verdict: refused}}
      - {discard: [omen, omen], expect: {verdict: refused}}
      - {discard: [star]}
    expect: {not_rules: [5], red: {hand: [omen], field: {page: 2, miner: 2}}}
---
title: A mercenary is never its own sacrifice
position: {red: {field: {butcher: 2, scout: 2, page: 2}}}
steps:
  - {power: butcher, pay: [butcher], expect: {verdict: refused}}
  - power: butcher
    then: [{sacrifice: [butcher], expect: {verdict: refused}}, {sacrifice: [page]}]
    expect: {verdict: allowed, red: {field: {butcher: 2, scout: 2}}}
---
title: A protected mercenary cannot be offered, and one that is not offered is no attempt
position: {red: {field: {butcher: 2, scout: 2}, protected: [butcher, scout]}}
steps:
  - {power: butcher, expect: {verdict: refused, rules: [17, 34]}}
  - {power: butcher, pay: [butcher], expect: {verdict: refused, rules: [17]}}
  - {power: butcher, pay: [scout], expect: {verdict: burned, red: {grave: [butcher]}}}
---
title: Where the protected one burns, a prophecy goes with it and a power's mercenary stays
readings: {protected_sacrifice: mercenary}
position:
  red: {hand: [altar], field: {butcher: 2, scout: 2, page: 2}, protected: [scout, page]}
steps:
  - {power: butcher, pay: [scout], expect: {verdict: burned, red: {grave: [scout]}}}
  - {play: altar, pay: [page], expect: {verdict: burned, red: {grave: [scout, page, altar]}}}
---
title: A trap that cannot pay for itself is spent with no effect
cards:
  toll: {kind: prophecy, text: "trap, discard 1: destroy this mercenary"}
position: {red: {field: {scout: 1}}, blue: {traps: {toll: 3}}}
steps:
  - move: scout
    dice: [1, 1]
    expect: {rules: [17], red: {field: {scout: 3}}, blue: {grave: [toll]}}
---
title: A forced sacrifice takes as many as it can of the unprotected
cards:
  purge: {kind: prophecy, text: "opponent sacrifices 2"}
  cull: {kind: prophecy, text: "opponent sacrifices 2"}
  reap: {kind: prophecy, text: "opponent sacrifices 1"}
position:
  red: {hand: [purge, cull, reap]}
  blue: {field: {scout: 30, titan: 30, martyr: 30, page: 30}, protected: [page]}
steps:
  - play: purge
    then:
      - {by: blue, sacrifice: [scout, titan, martyr], expect: {verdict: refused}}
      - {by: blue, sacrifice: [titan, martyr]}
    expect: {rules: [33, 34], not_rules: [17], blue: {lifi: {}, field: {scout: 30, page: 30}}}
  - {play: cull, expect: {blue: {field: {page: 30}}}}
  - {play: reap, expect: {verdict: allowed, rules: [34], blue: {field: {page: 30}}}}
---
title: A special that costs a sacrifice costs exactly one
readings: {special_cost: sacrifice}
cards:
  dragon: {kind: special, attack: 6, defence: 6}
  hydra: {kind: special, attack: 6, defence: 6}
position:
  red: {hand: [titan, dragon, miner], field: {scout: 2, page: 2, guard: 2}, protected: [guard]}
  blue: {hand: [hydra]}
steps:
  - {summon: titan, pay: [scout, page], expect: {verdict: refused}}
  - {summon: titan, pay: [guard], expect: {verdict: refused, rules: [34]}}
  - {summon: titan, pay: [page], expect: {red: {grave: [page]}}}
  - summon: dragon
    then: [{sacrifice: [scout, titan], expect: {verdict: refused}}, {sacrifice: [scout]}]
    expect: {red: {field: {guard: 2, titan: 1, dragon: 1}}}
  - {summon: miner, expect: {red: {grave: [page, scout]}}}
  - {end_turn: true, expect: {turn: blue}}
  - {throw: [summon], expect: {phase: play, blue: {hand: [hydra]}}}
  - {summon: hydra, expect: {verdict: refused}}
---
title: Offering a protected mercenary for a cost that is no sacrifice burns nothing
position: {red: {hand: [omen, star], field: {witch: 2, scout: 2}, protected: [scout]}}
steps:
  - play: omen
    then: [{power: witch, pay: [scout], expect: {verdict: refused}}]
    expect: {not_rules: [34], red: {field: {witch: 2, scout: 2}}}
