title: An annul confined to one sort reaches that sort alone
cards:
  hush: {kind: prophecy, text: "annul 1 prophecy"}
  stay: {kind: prophecy, text: "annul 1 move"}
  seal: {kind: prophecy, text: "annul 1 prophecy"}
  censor: {kind: normal, attack: 1, defence: 1, text: "annul 1 prophecy"}
position:
  red: {hand: [omen, star], deck: [bolt, quake], field: {miner: 2}}
  blue: {hand: [hush, stay, seal], field: {censor: 30}}
steps:
  - power: miner
    then:
      - {by: blue, power: censor, expect: {verdict: refused}}
      - {by: blue, play: hush, expect: {verdict: burned}}
    expect: {verdict: allowed, rules: [10], red: {lifi: {attack: 1}}}
  - play: omen
    then: [{by: blue, play: stay, expect: {verdict: burned}}]
    expect: {verdict: allowed, red: {hand: [star, bolt]}}
  - play: star
    then: [{by: blue, play: seal}]
    expect: {verdict: annulled, rules: [14], not_rules: [21], red: {hand: [bolt]}}
---
title: An annul confined to the enemy's cards does not reach its owner's
cards:
  foil: {kind: prophecy, text: "annul 1 enemy prophecy"}
  parry: {kind: prophecy, text: "annul 1 enemy prophecy"}
  hush: {kind: prophecy, text: "annul 1 prophecy"}
position:
  red: {hand: [omen, star, bolt, foil, hush], field: {scout: 2}}
  blue: {hand: [parry]}
steps:
  - {play: omen, then: [{play: foil, expect: {verdict: burned}}], expect: {verdict: allowed}}
  - {play: star, then: [{play: hush}], expect: {verdict: annulled}}
  - {play: bolt, then: [{by: blue, play: parry}], expect: {verdict: annulled}}
---
title: An annul confined to prophecies does not reach a trap that goes off
cards:
  hush: {kind: prophecy, text: "annul 1 prophecy"}
  defuse: {kind: prophecy, text: "annul 1 trap"}
position:
  red: {hand: [hush, defuse], field: {scout: 1}}
  blue: {traps: {pit: 3}}
steps:
  - move: scout
    dice: [1, 1]
    then:
      - {play: hush, against: trap, expect: {verdict: burned}}
      - {play: defuse, against: trap}
    expect: {verdict: allowed, red: {field: {scout: 3}}, blue: {traps: {}, grave: [pit]}}
---
title: With nothing announced an annulling prophecy burns and an annulling power is refused
position: {red: {hand: [veto, omen], field: {witch: 2}}}
steps:
  - {power: witch, pay: [omen], expect: {verdict: refused, not_rules: [10]}}
  - {play: veto, expect: {verdict: burned, rules: [10], red: {hand: [omen]}}}
---
title: An annul against a throw takes one face that is there
position:
  phase: throw
  blue: {hand: [veto, denial, omen], field: {witch: 30}}
steps:
  - throw: [attack, defence, skip_turn]
    then:
      - {by: blue, power: witch, pay: [omen], target: draw, expect: {verdict: refused}}
      - {by: blue, play: veto}
      - {by: blue, target: skip_turn}
      - {by: blue, play: denial, target: attack}
    expect: {verdict: allowed, rules: [14, 25], phase: play, red: {lifi: {defence: 1}}}
---
title: A second annul of the same face finds it gone
position:
  phase: throw
  blue: {hand: [veto, denial, omen], field: {witch: 30}}
steps:
  - throw: [attack]
    then:
      - {by: blue, play: veto, target: attack}
      - {by: blue, play: denial, target: attack}
    expect: {verdict: allowed, red: {lifi: {}}, blue: {grave: [veto, denial]}}
---
title: A throw with no face has nothing to annul
position: {phase: throw, blue: {hand: [veto]}}
steps:
  - throw: []
    then: [{by: blue, play: veto, expect: {verdict: burned}}]
    expect: {verdict: allowed, rules: [10], phase: play}
---
title: Two annuls of one card leave the slower with nothing to do
position:
  red: {hand: [omen], deck: [star]}
  blue: {hand: [veto, denial]}
steps:
  - play: omen
    then: [{by: blue, play: veto}, {by: blue, play: denial, against: omen}]
    expect: {verdict: annulled, red: {hand: []}, blue: {grave: [veto, denial]}}
---
title: An annulled summon goes to the grave, and an annulled battle is over
position:
  red: {hand: [page], field: {brute: 10}}
  blue: {hand: [veto, denial], field: {guard: 10}}
steps:
  - summon: page
    then: [{by: blue, play: veto}]
    expect: {verdict: annulled, not_rules: [21], red: {grave: [page]}}
  - attack: guard
    then: [{by: blue, play: denial}]
    expect: {verdict: annulled, phase: end, blue: {field: {guard: 10}}}
---
title: A power that annuls a prophecy wins a clash, and what was paid stays paid
position:
  red: {hand: [altar], field: {scout: 2}}
  blue: {hand: [omen], field: {witch: 30}}
steps:
  - play: altar
    then: [{by: blue, power: witch}]
    expect: {verdict: annulled, rules: [21], red: {grave: [scout, altar], lifi: {}}}
---
title: An annulled square has had its one activation
position:
  red: {hand: [veto], deck: [omen], field: {scout: 3, guard: 3}, lifi: {forward: 2}}
steps:
  - {use: forward, target: scout, then: [{play: veto}], expect: {rules: [11], red: {hand: []}}}
  - {use: forward, target: guard, expect: {rules: [3], red: {hand: []}}}
---
title: An annul of a power that fires at the throw is not asked for a face
cards:
  crier: {kind: normal, attack: 1, defence: 1, text: "each turn: gain 1 back lifo"}
  hush: {kind: prophecy, text: "annul 1 enemy prophecy"}
position: {phase: throw, red: {hand: [veto]}, blue: {hand: [hush], field: {crier: 30}}}
steps:
  - throw: [attack, defence]
    then: [{play: veto}, {by: blue, play: hush, target: attack, expect: {verdict: burned}}]
    expect: {red: {lifi: {attack: 1, defence: 1}}, blue: {lifi: {}}}
---
title: An annul that fires by itself takes the latest thing still waiting
cards:
  snitch: {kind: normal, attack: 1, defence: 1, text: "if discarded: annul"}
  spill: {kind: prophecy, text: "any time: discard 1"}
position: {red: {hand: [omen], deck: [star]}, blue: {hand: [spill, snitch]}}
steps:
  - play: omen
    then: [{by: blue, play: spill}]
    expect: {verdict: annulled, rules: [5, 14], red: {hand: []}}
---
title: An annul with no aim is for the trap that a lifo leads to, and one that names the lifo is not
position:
  red: {hand: [veto, denial], field: {scout: 2, page: 7}, lifi: {forward: 2}}
  blue: {traps: {pit: 3, net: 8}}
cards:
  net: {kind: prophecy, text: "trap: block this mercenary"}
steps:
  - use: forward
    target: scout
    then: [{play: veto}]
    expect: {verdict: allowed, red: {field: {scout: 3, page: 7}}, blue: {grave: [pit]}}
  - use: forward
    target: page
    then: [{play: denial, against: lifo}]
    expect: {verdict: annulled, red: {field: {scout: 3, page: 7}, lifi: {}}, blue: {traps: {net: 8}}}
---
title: In a battle, an annul is for the battle unless it names the lifo
position:
  red: {field: {scout: 10}, lifi: {attack: 2}}
  blue: {hand: [veto, denial], field: {guard: 10}}
steps:
  - attack: guard
    then:
      - {use: attack, expect: {verdict: annulled}}
      - {by: blue, play: veto, against: lifo}
      - {use: attack, expect: {verdict: allowed}}
      - {by: blue, play: denial}
    expect: {verdict: annulled, red: {lifi: {}}, blue: {field: {guard: 10}}}
---
title: A block and a Reroll can be annulled too, and that annul can be annulled
position:
  phase: throw
  red: {hand: [denial], lifi: {block_attack: 2}}
  blue: {hand: [veto, page, scout], field: {witch: 20}, lifi: {attack: 2}}
steps:
  - use: block_attack
    then: [{by: blue, play: veto}, {play: denial}]
    expect: {verdict: allowed, blue: {lifi: {attack: 1}}}
  - throw: [reroll, back]
    then:
      - {reroll: back, result: forward, expect: {verdict: annulled}}
      - {by: blue, power: witch, against: lifo, pay: [page]}
    expect: {red: {lifi: {back: 1, block_attack: 1}}}
---
title: A lifo whose mercenary is blocked in answer is lost
position: {red: {field: {scout: 2}, lifi: {forward: 1}}, blue: {hand: [chains]}}
steps:
  - use: forward
    then: [{by: blue, play: chains}]
    expect: {verdict: allowed, red: {field: {scout: 2}, lifi: {}}}
---
title: An answer that names a lasting card is for its firing, or else for the card itself
cards:
  bell: {kind: prophecy, text: "each turn: gain 1 back lifo"}
  wall: {kind: prophecy, text: "always: protect all own mercenaries"}
position:
  phase: throw
  red: {hand: [veto, denial]}
  blue: {field: {guard: 20}, lasting: {bell: null, wall: null}}
steps:
  - throw: [attack]
    then: [{play: veto, against: bell}, {play: denial, against: wall}]
    expect: {blue: {lifi: {}, lasting: {bell: null}, grave: [wall], protected: []}}
---
title: A laid trap can be annulled, but not by an annul of prophecies, nor unless it is named
cards:
  hush: {kind: prophecy, text: "annul 1 prophecy"}
position: {red: {hand: [veto, denial, hush]}, blue: {traps: {pit: 8}}}
steps:
  - {play: hush, against: pit, expect: {verdict: burned}}
  - {play: denial, expect: {verdict: burned, blue: {traps: {pit: 8}}}}
  - {play: veto, against: pit, expect: {verdict: allowed, rules: [14], blue: {grave: [pit]}}}
---
title: An annul of an answer that was burned is not turned on one's own card
readings: {off_turn: explicit}
position: {red: {hand: [bolt, veto, denial]}, blue: {hand: [shield], field: {scout: 20}}}
steps:
  - play: bolt
    then:
      - {by: blue, play: shield, expect: {verdict: burned}}
      - {play: veto, expect: {verdict: refused}}
      - {play: denial, against: shield, expect: {verdict: refused}}
    expect: {verdict: allowed, red: {hand: [veto, denial]}, blue: {field: {}}}
---
title: A card that bans prophecies cannot ban the annul that is aimed at it
cards:
  gag: {kind: prophecy, text: "always: opponent cannot play prophecies"}
position: {red: {hand: [veto]}, blue: {lasting: {gag: null}, traps: {pit: 8}}}
steps:
  - {play: veto, against: pit, expect: {verdict: refused}}
  - {play: veto, against: gag, expect: {verdict: allowed, rules: [14, 21], blue: {grave: [gag]}}}
