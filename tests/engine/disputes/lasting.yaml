title: A power's effect for two turns ends at its owner's second upkeep
cards:
  warden: {kind: normal, attack: 1, defence: 1, text: "for 2 turns: protect 1 own mercenary"}
position: {red: {field: {warden: 2, scout: 2}}}
steps:
  - {power: warden, target: scout, expect: {red: {protected: [scout]}}}
  - {end_turn: true, expect: {red: {protected: [scout]}}}
  - {throw: [], expect: {red: {protected: [scout]}}}
  - {end_turn: true, expect: {turn: red}}
  - {throw: [], expect: {red: {protected: [scout]}}}
  - {end_turn: true, expect: {turn: blue}}
  - {throw: [], expect: {red: {protected: [scout]}}}
  - {end_turn: true, expect: {turn: red}}
  - {throw: [], expect: {red: {protected: []}}}
---
title: What always holds covers later arrivals, and goes with its card
cards:
  aura: {kind: prophecy, text: "always: protect all own mercenaries"}
  dispel: {kind: prophecy, text: "any time: destroy 1 lasting card"}
position: {red: {hand: [aura, scout]}, blue: {hand: [dispel], field: {guard: 30}}}
steps:
  - {play: aura, expect: {verdict: allowed, rules: [12], red: {lasting: {aura: null}}}}
  - {summon: scout, expect: {red: {protected: [scout]}, blue: {protected: []}}}
  - {by: blue, play: dispel, expect: {red: {grave: [aura], protected: []}}}
---
title: Traps and lasting cards can be protected and destroyed, and that is no mass destruction
cards:
  ward: {kind: prophecy, text: "always: protect all own traps"}
  cover: {kind: prophecy, text: "protect 1 lasting card"}
  sweep: {kind: prophecy, text: "destroy all traps, then destroy all lasting cards"}
  snare: {kind: prophecy, text: "trap: block this mercenary. if destroyed: gain 1 back lifo"}
position: {red: {hand: [ward, pit, cover, sweep]}, blue: {traps: {snare: 20}}}
steps:
  - {play: ward, expect: {verdict: allowed}}
  - {play: pit, square: 3, expect: {red: {traps: {pit: 3}}}}
  - {play: cover, expect: {rules: [34]}}
  - play: sweep
    expect:
      rules: [34]
      not_rules: [28]
      red: {traps: {pit: 3}, lasting: {ward: null}}
      blue: {grave: [snare], lifi: {back: 1}}
---
title: An always with a choice or a cost fires as its mercenary arrives
cards:
  patron: {kind: normal, attack: 1, defence: 1, text: "always: protect 1 own mercenary"}
  miser: {kind: normal, attack: 1, defence: 1, text: "always, discard 1: protect this mercenary"}
  zealot: {kind: normal, attack: 1, defence: 1, text: "always, sacrifice 1: protect this mercenary"}
  ghost: {kind: normal, attack: 1, defence: 1, text: "always: protect this mercenary"}
position: {red: {hand: [patron, zealot, ghost, miser], field: {scout: 2}}}
steps:
  - {summon: patron, then: [{target: scout}], expect: {red: {protected: [scout]}}}
  - {summon: zealot, expect: {red: {grave: [patron], protected: [zealot]}}}
  - {summon: ghost, expect: {red: {protected: [zealot, ghost]}}}
  - {summon: miser, expect: {rules: [17], red: {protected: [zealot, ghost]}}}
  - {end_turn: true, expect: {red: {protected: [zealot, ghost]}}}
---
title: A recurring protection lasts with its card, and a recurring bonus with the turn
cards:
  vigil: {kind: prophecy, text: "for 3 turns, each of your turns: protect 1 own mercenary, then block 1 enemy mercenary"}
position:
  phase: throw
  red: {lasting: {vigil: 3}, field: {scout: 2}}
  blue: {field: {guard: 30}}
steps:
  - {throw: [], expect: {rules: [36, 12], red: {protected: [scout]}, blue: {blocked: [guard]}}}
  - {end_turn: true, expect: {red: {protected: [scout]}, blue: {blocked: [guard]}}}
  - {throw: [], expect: {rules: [9]}}
  - {end_turn: true, expect: {red: {protected: [scout]}, blue: {blocked: []}}}
---
title: Of a prophecy's two abilities only the one with turns outlasts the turn
cards:
  rite: {kind: prophecy, text: "block 1 own mercenary. for 2 turns: protect 1 own mercenary"}
position: {red: {hand: [rite], field: {scout: 2}}}
steps:
  - {play: rite, expect: {red: {blocked: [scout], protected: [scout], lasting: {rite: 2}}}}
  - {end_turn: true, expect: {red: {blocked: [scout], protected: [scout]}}}
---
title: A this-turn block covers whoever arrives in that turn, and ends with it
cards:
  fog: {kind: prophecy, text: "this turn: block all enemy mercenaries"}
position: {phase: throw, red: {hand: [page], field: {scout: 2}}, blue: {hand: [fog]}}
steps:
  - {by: blue, play: fog, expect: {rules: [19]}}
  - {throw: [summon], expect: {red: {blocked: [scout, page]}}}
  - {end_turn: true, expect: {red: {blocked: []}}}
---
title: Protection stops neither a block, a push nor what it answers
cards:
  gust: {kind: prophecy, text: "push 1 mercenary back by 1"}
position:
  red: {hand: [chains, gust]}
  blue: {hand: [shield], field: {guard: 30}}
steps:
  - play: chains
    then: [{by: blue, play: shield}]
    expect: {rules: [14], blue: {blocked: [guard], protected: [guard]}}
  - {play: gust, expect: {blue: {field: {guard: 31}}}}
---
title: What recurs does not fire in the turn that its card arrives
cards:
  drum: {kind: prophecy, text: "each of your turns: gain 1 attack lifo"}
  bell: {kind: prophecy, text: "any time, each turn: gain 1 back lifo"}
  gong: {kind: prophecy, text: "each turn: gain 1 forward lifo"}
position: {phase: throw, red: {hand: [drum, gong]}, blue: {hand: [bell]}}
steps:
  - {play: drum, expect: {rules: [36]}}
  - {play: gong, expect: {rules: [37]}}
  - {by: blue, play: bell, expect: {rules: [37]}}
  - {throw: [], expect: {rules: [36, 37], red: {lifi: {}}, blue: {lifi: {back: 1}}}}
  - {end_turn: true, expect: {turn: blue}}
  - {throw: [], expect: {red: {lifi: {forward: 1}}, blue: {lifi: {back: 2}}}}
  - {end_turn: true, expect: {turn: red}}
  - {throw: [], expect: {red: {lifi: {attack: 1, forward: 2}}}}
---
title: A recurring ability lapses if its card is destroyed before its time comes
cards:
  hunter: {kind: normal, attack: 1, defence: 1, text: "each turn: destroy 1 enemy mercenary"}
  crier: {kind: normal, attack: 1, defence: 1, text: "each turn: gain 1 back lifo"}
position: {phase: throw, red: {field: {hunter: 2}}, blue: {field: {crier: 30}}}
steps: [{throw: [], expect: {blue: {grave: [crier], lifi: {}}}}]
---
title: Only a card that stays in play can be burned for being hidden
position: {red: {hand: [omen, pit], deck: [star]}}
steps:
  - {play: omen, hidden: true, expect: {verdict: allowed, not_rules: [12]}}
  - {play: pit, square: 3, hidden: true, expect: {verdict: burned, red: {removed: [pit]}}}
---
title: A chain of abilities that comes back to where it was is stopped, and may start anew
cards:
  phoenix: {kind: normal, attack: 1, defence: 1, text: "if destroyed: revive this mercenary, then destroy this mercenary"}
position: {red: {hand: [bolt, miracle, quake], field: {phoenix: 1}}}
steps:
  - {play: bolt, expect: {red: {field: {}}}}
  - {play: miracle, expect: {red: {field: {phoenix: 1}}}}
  - {play: quake, expect: {rules: [28], red: {field: {}}}}
---
title: Protecting in answer to a move stops nothing, and what always holds may be a bar
cards:
  jailer: {kind: normal, attack: 1, defence: 1, text: "always: opponent cannot attack"}
position:
  red: {field: {scout: 8}}
  blue: {hand: [shield], field: {jailer: 10}}
steps:
  - {move: scout, dice: [1, 1], then: [{by: blue, play: shield}], expect: {rules: [14]}}
  - {attack: jailer, expect: {verdict: refused}}
---
title: A protection that ends says nothing while another still holds
cards:
  ghost: {kind: normal, attack: 1, defence: 1, text: "always: protect this mercenary"}
position: {red: {hand: [shield], field: {ghost: 2}}}
steps:
  - {play: shield, expect: {verdict: allowed}}
  - {end_turn: true, expect: {red: {protected: [ghost]}}}
---
title: A card's protection of all is for those in play now, and ends with the turn
cards:
  cover: {kind: prophecy, text: "protect all own mercenaries"}
position: {red: {hand: [cover, page], field: {scout: 2}}}
steps:
  - {play: cover, expect: {red: {protected: [scout]}}}
  - {summon: page, expect: {red: {protected: [scout]}}}
  - {end_turn: true, expect: {red: {protected: []}}}
---
title: A bar played in one's own turn is over when one's next turn begins
cards:
  gag: {kind: prophecy, text: "opponent cannot play prophecies"}
  toast: {kind: prophecy, text: "any time: gain 1 back lifo"}
position: {red: {hand: [gag]}, blue: {hand: [toast]}}
steps:
  - {play: gag, expect: {verdict: allowed}}
  - {end_turn: true, expect: {turn: blue}}
  - {throw: [], expect: {phase: play}}
  - {end_turn: true, expect: {turn: red}}
  - {by: blue, play: toast, expect: {verdict: allowed}}
---
title: What a summon sets off fires in the order that the cards came into play
readings: {special_cost: sacrifice}
cards:
  idol: {kind: special, attack: 1, defence: 1, text: "if summoned: gain 1 back lifo. always: protect 1 own mercenary"}
position: {phase: throw, red: {hand: [idol], field: {lamb: 2}}}
steps:
  - {throw: [summon], expect: {red: {lifi: {forward: 1, back: 1}, protected: [idol]}}}
---
title: A chain that comes back with a mercenary further on is no loop
cards:
  phoenix: {kind: normal, attack: 1, defence: 1, text: "if destroyed: advance 1 own mercenary by 1, then revive this mercenary, then destroy this mercenary"}
board: {squares: 8}
position: {red: {hand: [bolt], field: {phoenix: 1, scout: 5}}}
steps: [{play: bolt, target: phoenix, expect: {winner: red}}]
---
title: Each of the player's lasting cards loses one chip, and the opponent's none
cards:
  drum: {kind: prophecy, text: "for 3 turns, each of your turns: gain 1 attack lifo"}
  bell: {kind: prophecy, text: "for 3 turns, each of your turns: gain 1 back lifo"}
position: {turn: blue, phase: throw, red: {lasting: {drum: 3}}, blue: {lasting: {bell: 3, drum: 2}}}
steps:
  - throw: []
    expect: {rules: [12], red: {lasting: {drum: 3}}, blue: {lasting: {bell: 2, drum: 1}}}
---
title: What recurs fires in the order that the cards came into play, on the board or beside it
readings: {each_turn: opponent_only}
cards:
  bell: {kind: prophecy, text: "each turn: gain 1 back lifo"}
  crier: {kind: normal, attack: 1, defence: 1, text: "each turn: gain 1 attack lifo"}
position: {turn: blue, red: {field: {crier: 2}}, blue: {hand: [bell, crier]}}
steps:
  - {play: bell, expect: {rules: [37]}}
  - {summon: crier, expect: {rules: [37]}}
  - {end_turn: true, expect: {turn: red}}
  - {throw: [], expect: {red: {lifi: {}}, blue: {lifi: {back: 1, attack: 1}}}}
---
title: One player's victims fire in the order that they came into play
cards:
  purge: {kind: prophecy, text: "destroy all mercenaries"}
position: {red: {hand: [purge], field: {monk: 9, martyr: 2, hermit: 5}}}
steps: [{play: purge, expect: {rules: [28], red: {lifi: {back: 1, attack: 1, defence: 1}}}}]
---
title: An effect with its own term outlives the mercenary that gave it
cards:
  warden: {kind: normal, attack: 1, defence: 1, text: "for 2 turns: protect 1 own mercenary"}
position: {red: {hand: [quake], field: {warden: 2, priest: 2, scout: 2, page: 2}}}
steps:
  - {power: warden, target: scout, expect: {verdict: allowed}}
  - {power: priest, target: page, expect: {verdict: allowed}}
  - {play: quake, expect: {red: {grave: [warden, priest, quake], protected: [scout, page]}}}
---
title: An upkeep counts only for its own player's effects
cards:
  warden: {kind: normal, attack: 1, defence: 1, text: "for 2 turns: protect this mercenary"}
position: {red: {field: {warden: 2}}, blue: {field: {warden: 30}}}
steps:
  - {power: warden, expect: {verdict: allowed}}
  - {by: blue, power: warden, expect: {verdict: allowed}}
  - {end_turn: true, expect: {turn: blue}}
  - {throw: [], expect: {phase: play}}
  - {end_turn: true, expect: {turn: red}}
  - {throw: [], expect: {red: {protected: [warden]}, blue: {protected: [warden]}}}
---
title: Once a loop is stopped, its card fires no more in that chain
cards:
  phoenix: {kind: normal, attack: 1, defence: 1, text: "if destroyed: revive this mercenary, then destroy this mercenary. if destroyed: gain 1 back lifo"}
position: {red: {hand: [bolt], field: {phoenix: 1}}}
steps: [{play: bolt, expect: {red: {lifi: {attack: 1}}}}]
---
title: Where a mass destruction sets off any power, they fire in the order of arrival
readings: {mass_powers: any}
position: {red: {hand: [quake], field: {miner: 2, monk: 2, lamb: 2}}}
steps: [{play: quake, expect: {rules: [28], red: {lifi: {attack: 1, back: 1, forward: 1}}}}]
---
title: At the upkeep a lasting card that came first fires before a mercenary
cards:
  bell: {kind: prophecy, text: "each of your turns: gain 1 back lifo"}
  drummer: {kind: normal, attack: 1, defence: 1, text: "each of your turns: gain 1 attack lifo"}
position: {red: {hand: [bell, drummer]}}
steps:
  - {play: bell, expect: {rules: [36]}}
  - {summon: drummer, expect: {rules: [36]}}
  - {end_turn: true, expect: {turn: blue}}
  - {throw: [], expect: {phase: play}}
  - {end_turn: true, expect: {turn: red}}
  - {throw: [], expect: {red: {lifi: {back: 1, attack: 1}}}}
---
title: A block for a turn that comes after the move costs the next one, and no more
cards:
  siege: {kind: prophecy, text: "for 1 turn: block 1 enemy mercenary"}
position: {phase: battle, red: {field: {scout: 2}}, blue: {hand: [siege]}}
steps:
  - {by: blue, play: siege}
  - {end_turn: true}
  - {throw: [], expect: {blue: {lasting: {siege: 1}}}}
  - {end_turn: true}
  - {throw: []}
  - {move: scout, dice: [1, 2], expect: {verdict: refused}}
  - {end_turn: true}
  - {throw: [], expect: {red: {blocked: []}, blue: {grave: [siege]}}}
---
title: A block for a turn that foils this move has had its turn
cards:
  siege: {kind: prophecy, text: "for 1 turn: block 1 enemy mercenary"}
position: {red: {field: {scout: 2}}, blue: {hand: [siege]}}
steps:
  - {move: scout, dice: [1, 2], then: [{by: blue, play: siege}], expect: {red: {field: {scout: 2}}}}
  - {end_turn: true}
  - {throw: [], expect: {red: {blocked: []}}}
---
title: One's own trap costs a move too, and a ban for a turn costs a turn's summons
cards:
  mire: {kind: prophecy, text: "trap, for 1 turn: block this mercenary"}
  toll: {kind: prophecy, text: "trap, for 1 turn: opponent cannot summon"}
position:
  red: {hand: [guard], field: {scout: 1, page: 7}, traps: {mire: 3}, lifi: {forward: 1}}
  blue: {traps: {toll: 8}}
steps:
  - {move: scout, dice: [1, 1]}
  - {use: forward, target: page}
  - {end_turn: true}
  - {throw: []}
  - {end_turn: true}
  - {throw: []}
  - {summon: guard, expect: {verdict: refused}}
  - {move: scout, dice: [1, 1], expect: {verdict: refused}}
---
title: A recovered mercenary may go onto the board, and then it is back to life
readings: {recovered_to: board}
cards:
  ransom: {kind: prophecy, text: "recover 1 mercenary"}
position: {red: {hand: [ransom], grave: [brute], spent: [brute]}}
steps: [{play: ransom, expect: {rules: [23, 29], red: {field: {brute: 1}, spent: []}}}]
---
title: A mercenary that dies and comes back as new does not make its move
readings: {returned_target: missed}
cards:
  rite: {kind: prophecy, text: "destroy 1 own mercenary, then revive 1 mercenary"}
position: {red: {hand: [rite], field: {scout: 10}}}
steps: [{move: scout, dice: [1, 2], then: [{play: rite}], expect: {red: {field: {scout: 1}}}}]
