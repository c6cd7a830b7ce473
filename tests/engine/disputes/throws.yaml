title: The lifi are thrown once, first, by the player whose turn it is
position: {phase: throw}
steps:
  - {by: blue, throw: [attack], expect: {verdict: refused, rules: [9]}}
  - {end_turn: true, expect: {verdict: refused, rules: [9]}}
  - {throw: [attack], expect: {phase: play}}
  - {throw: [attack], expect: {verdict: refused, rules: [9]}}
---
title: A position set up in upkeep goes on to Play
position: {phase: upkeep, red: {hand: [scout]}}
steps: [{summon: scout, expect: {verdict: allowed, phase: play}}]
---
title: A reroll is the thrower's, of a face that came up, and costs a Reroll
position: {phase: throw, red: {lifi: {reroll: 1}}, blue: {lifi: {reroll: 1}}}
steps:
  - throw: [reroll, attack, skip_turn]
    then:
      - {by: blue, reroll: attack, result: back, expect: {verdict: refused}}
      - {reroll: draw, result: back, expect: {verdict: refused}}
      - {reroll: attack, result: back}
      - {reroll: back, result: reroll}
      - {reroll: reroll, result: attack, expect: {verdict: refused}}
      - {reroll: skip_turn, result: skip_turn}
      - {reroll: skip_turn, result: attack, expect: {verdict: refused, rules: [25]}}
      - {toss: won}
    expect: {phase: play, red: {lifi: {}}, blue: {lifi: {reroll: 1}}}
---
title: A Copy or a Multiplier with no face to work on does nothing
position: {phase: throw}
steps:
  - {throw: [copy, copy], expect: {rules: [35], red: {lifi: {}}}}
  - {end_turn: true, expect: {turn: blue}}
  - {throw: [multiplier, reroll], expect: {blue: {lifi: {reroll: 1}}}}
---
title: A Copy takes a face that is still in the throw
position: {phase: throw, red: {lifi: {back: 1}}}
steps:
  - throw: [copy, skip_turn, attack, defence]
    then:
      - {toss: won}
      - {copy: skip_turn, expect: {verdict: refused}}
      - {copy: back, expect: {verdict: refused}}
      - {copy: draw, expect: {verdict: refused}}
      - {copy: defence}
    expect: {rules: [35], red: {lifi: {attack: 1, back: 1, defence: 2}}}
---
title: A Multiplier takes a Discard if there is one, and else the face that is chosen
position: {phase: throw, red: {hand: [omen, star]}}
steps:
  - throw: [multiplier, attack, discard]
    then: [{multiply: attack, expect: {verdict: refused}}]
    expect: {rules: [26], red: {hand: [], lifi: {attack: 1}}}
  - {end_turn: true, expect: {turn: blue}}
  - throw: [multiplier, attack, back]
    then: [{multiply: back}]
    expect: {blue: {lifi: {attack: 1, back: 2}}}
---
title: A doubled Discard takes two cards, and empties one hand before the other
position:
  phase: throw
  red: {hand: [scout, omen, star, bolt]}
  blue: {hand: [scout, page, omen, star]}
steps:
  - throw: [multiplier, discard]
    then:
      - {discard: [omen, star, bolt], expect: {verdict: refused}}
      - {discard: [scout, bolt]}
    expect: {rules: [26], red: {hand: [omen, star]}}
  - {end_turn: true, expect: {turn: blue}}
  - throw: [multiplier, discard]
    then: [{discard: [scout, omen], expect: {verdict: refused}}, {discard: [omen, star]}]
    expect: {blue: {hand: [scout, page]}}
---
title: Where a doubled Discard takes a whole hand, it takes one hand and all of it
readings: {multiplied_discard: whole_hand}
position:
  phase: throw
  red: {hand: [scout, omen, star, bolt]}
  blue: {hand: [omen, star, bolt]}
steps:
  - throw: [multiplier, discard]
    then:
      - {discard: [omen, star], expect: {verdict: refused}}
      - {discard: [scout, omen], expect: {verdict: refused}}
      - {discard: [scout]}
    expect: {red: {hand: [omen, star, bolt]}}
  - {end_turn: true, expect: {turn: blue}}
  - {throw: [multiplier, discard], expect: {blue: {hand: []}}}
---
title: A doubled Draw comes from one deck, and a further Draw from either
position:
  phase: throw
  red: {deck: [scout, page, omen, star]}
  blue: {deck: [scout, page, omen, star]}
steps:
  - throw: [multiplier, draw]
    then:
      - {draw: [mercenary, mercenary, mercenary], expect: {verdict: refused}}
      - {draw: [mercenary, prophecy], expect: {verdict: refused, rules: [27]}}
      - {draw: [prophecy, prophecy]}
    expect: {red: {hand: [omen, star]}}
  - {end_turn: true, expect: {turn: blue}}
  - throw: [multiplier, draw, draw]
    then: [{draw: [mercenary, prophecy, mercenary]}]
    expect: {rules: [27], blue: {hand: [scout, page, omen]}}
---
title: A Draw needs no choice when only one deck has cards to give
readings: {empty_deck: free_recovery}
position:
  phase: throw
  red: {deck: [omen, star]}
  blue: {grave: [scout]}
steps:
  - {throw: [draw, draw], expect: {red: {hand: [omen, star]}}}
  - {end_turn: true, expect: {turn: blue}}
  - {throw: [draw], expect: {rules: [30], blue: {hand: [scout]}}}
---
title: Faces with no card to act on do nothing
position: {phase: throw}
steps: [{throw: [swap, swap, discard, summon], expect: {phase: play}}]
---
title: A Swap is of a card in hand, and with an empty deck gives the same card back
position: {phase: throw, red: {hand: [scout, omen], deck: [page]}}
steps:
  - throw: [swap]
    then: [{swap: page, expect: {verdict: refused}}, {swap: omen}]
    expect: {not_rules: [39, 40], red: {hand: [scout, omen], deck: [page]}}
---
title: Rule 39 is for a lone mercenary, and rule 40 for an empty hand
position:
  phase: throw
  red: {hand: [omen], deck: [star]}
  blue: {hand: [scout], deck: [page]}
steps:
  - {throw: [swap, summon], expect: {not_rules: [39], red: {hand: [star]}}}
  - {end_turn: true, expect: {turn: blue}}
  - throw: [draw, swap]
    then: [{swap: scout}]
    expect: {not_rules: [39, 40], blue: {hand: [scout, page]}}
---
title: Where summons cost a lifo, those not spent are lost with the turn
readings: {summon_cost: lifo}
position: {phase: throw, red: {hand: [scout, page, guard]}}
steps:
  - {throw: [summon, summon, attack], expect: {red: {lifi: {summon: 2, attack: 1}}}}
  - {summon: scout, expect: {rules: [18], red: {lifi: {summon: 1, attack: 1}}}}
  - {end_turn: true, expect: {red: {lifi: {attack: 1}}}}
---
title: A lost toss loses the rest of the throw and the upkeep
cards:
  drum: {kind: prophecy, text: "each of your turns: gain 1 attack lifo"}
  amulet: {kind: prophecy, text: "for 2 turns: protect all own mercenaries"}
position:
  phase: throw
  red: {lasting: {drum: null, amulet: 2}, field: {scout: 2}}
  blue: {lasting: {drum: null}}
steps:
  - throw: [skip_turn, back]
    then: [{toss: lost}]
    expect: {rules: [25], turn: blue, red: {lifi: {}, lasting: {drum: null, amulet: 2}}}
---
title: Two lost tosses cost the next two turns
readings: {skip_turn: next}
position: {phase: throw}
steps:
  - {throw: [skip_turn, skip_turn], then: [{toss: lost}, {toss: lost}], expect: {phase: play}}
  - {end_turn: true, expect: {turn: blue}}
  - {throw: [], expect: {phase: play}}
  - {end_turn: true, expect: {rules: [25], turn: blue}}
  - {throw: [], expect: {phase: play}}
  - {end_turn: true, expect: {rules: [25], turn: blue}}
  - {throw: [], expect: {phase: play}}
  - {end_turn: true, expect: {turn: red}}
---
title: Both hands come down to four, each by itself
position:
  red: {hand: [scout, guard, page, miner, lamb, omen, star, bolt, quake, veto, denial]}
steps:
  - end_turn: true
    then:
      - {discard: [omen, star, bolt], expect: {verdict: refused, rules: [24]}}
      - {discard: [scout, omen, star]}
    expect: {rules: [24, 38], not_rules: [5], red: {grave: [scout, omen, star]}}
---
title: A discard that always comes back does not hold up the turn
cards:
  penny: {kind: normal, attack: 1, defence: 1, text: "if discarded: recover this mercenary"}
position: {red: {hand: [penny, scout, guard, page, miner]}}
steps: [{end_turn: true, then: [{discard: [penny]}], expect: {turn: blue}}]
---
title: The last turn ends in a draw
position: {turn_number: 199, phase: end}
steps:
  - {end_turn: true, expect: {turn: blue}}
  - {throw: [], expect: {phase: play}}
  - {end_turn: true, expect: {winner: null}}
  - {by: red, throw: [], expect: {verdict: refused}}
---
title: Where a Copy may take a face from the table, it may still take one from the throw
readings: {copy_from: table_too}
position: {phase: throw, red: {lifi: {back: 1}}}
steps:
  - {throw: [copy, attack], then: [{copy: attack}], expect: {red: {lifi: {attack: 2, back: 1}}}}
---
title: Rule 40 looks at the thrower's hand, not the opponent's
position: {phase: throw, red: {deck: [scout, page]}, blue: {hand: [guard]}}
steps: [{throw: [draw, swap], expect: {rules: [40], red: {hand: [page], deck: [scout]}}}]
---
title: More than four cards in two hands is no excess, and four in all needs no word
position: {red: {hand: [scout, page, omen, star, bolt]}, blue: {hand: [scout, page, omen, star]}}
steps:
  - {end_turn: true, expect: {rules: [24], red: {grave: []}}}
  - {throw: [], expect: {phase: play}}
  - {end_turn: true, expect: {not_rules: [24]}}
---
title: Only the first Summon after a Swap is rule 39's
cards:
  herald: {kind: normal, attack: 1, defence: 1, text: "if summoned: draw 1 mercenary"}
position: {phase: throw, red: {hand: [scout], deck: [herald, page]}}
steps: [{throw: [swap, summon, summon], expect: {rules: [39], red: {field: {herald: 1, page: 1}}}}]
---
title: Cards discarded together fire in the order of the hand, each once the discard is over
cards:
  jester: {kind: normal, attack: 1, defence: 1, text: "if discarded: gain 1 back lifo"}
  fool: {kind: normal, attack: 1, defence: 1, text: "if discarded: gain 1 attack lifo"}
position: {phase: throw, red: {hand: [jester, fool]}}
steps:
  - throw: [discard, discard]
    then: [{discard: [fool, jester]}]
    expect: {rules: [5, 20], red: {lifi: {back: 1, attack: 1}}}
