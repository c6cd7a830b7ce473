title: A battle needs an own attacker and an enemy on one square, once a turn
position:
  red: {hand: [miner], field: {brute: 10, scout: 10, page: 2}, blocked: [scout]}
  blue: {field: {guard: 10, priest: 10}}
steps:
  - {by: blue, attack: brute, with: guard, expect: {verdict: refused, rules: [9]}}
  - {attack: guard, with: miner, expect: {verdict: refused}}
  - {attack: guard, with: blue.priest, expect: {verdict: refused}}
  - {attack: red.scout, with: brute, expect: {verdict: refused}}
  - {attack: guard, with: page, expect: {verdict: refused}}
  - {attack: guard, with: scout, expect: {verdict: refused}}
  - {attack: guard, with: brute, expect: {verdict: allowed, blue: {grave: [guard]}}}
  - {attack: priest, with: brute, expect: {verdict: refused, rules: [9]}}
  - {by: blue, attack: brute, with: priest, expect: {verdict: refused, rules: [9]}}
---
title: Nobody attacks before the throw
position: {phase: throw, red: {field: {brute: 10}}, blue: {field: {guard: 10}}}
steps: [{attack: guard, expect: {verdict: refused, rules: [9]}}]
---
title: A card can bar attacks, and then a compulsory battle is not owed
readings: {battle: compulsory}
cards:
  truce: {kind: prophecy, text: "any time: opponent cannot attack"}
position: {red: {field: {brute: 10}}, blue: {hand: [truce], field: {guard: 10}}}
steps:
  - {end_turn: true, expect: {verdict: refused, rules: [9]}}
  - {by: blue, play: truce, expect: {verdict: allowed}}
  - {attack: guard, expect: {verdict: refused}}
  - {end_turn: true, expect: {verdict: allowed, turn: blue}}
---
title: A compulsory move comes before the battle, and the battle is owed once
readings: {moving: compulsory, battle: compulsory}
position: {red: {field: {scout: 10, page: 1}}, blue: {field: {guard: 10}}}
steps:
  - {attack: guard, expect: {verdict: refused, rules: [9]}}
  - {move: page, dice: [1, 1], expect: {verdict: allowed}}
  - {attack: guard, expect: {verdict: allowed}}
  - {end_turn: true, expect: {verdict: allowed, turn: blue}}
---
title: A compulsory move is not owed by those who cannot make it
readings: {moving: compulsory}
position:
  red: {field: {scout: 21, page: 2}, blocked: [page]}
  blue: {field: {guard: 21, priest: 30}}
steps: [{end_turn: true, expect: {verdict: allowed, turn: blue}}]
---
title: Aggression is for a fighter that has some left
cards:
  boar: {kind: normal, attack: 1, defence: 1, aggression: 3}
position:
  red: {hand: [titan], field: {brute: 10, boar: 10}}
  blue: {field: {guard: 10}}
steps:
  - attack: guard
    with: boar
    then:
      - {aggression: titan, expect: {verdict: refused}}
      - {aggression: brute, expect: {verdict: refused}}
      - {aggression: guard, expect: {verdict: refused}}
      - {aggression: boar, expect: {verdict: allowed}}
      - {aggression: boar, expect: {verdict: refused, rules: [23]}}
    expect: {red: {spent: [boar]}, blue: {grave: [guard]}}
---
title: Each side counts its own bonus, lifi and aggression
cards:
  edge: {kind: prophecy, text: "give 1 mercenary +3 attack"}
  wall: {kind: prophecy, text: "any time: give 1 mercenary +5 defence"}
position:
  red: {hand: [edge], field: {titan: 10}, lifi: {attack: 2, defence: 1}}
  blue: {hand: [wall], field: {brute: 10}, lifi: {attack: 1, defence: 3}}
steps:
  - {play: edge, target: titan, expect: {verdict: allowed}}
  - attack: brute
    then:
      - {use: attack}
      - {use: attack}
      - {use: defence, expect: {verdict: refused}}
      - {aggression: titan}
      - {by: blue, use: attack, expect: {verdict: refused}}
      - {by: blue, use: defence}
      - {by: blue, use: defence}
      - {by: blue, use: defence}
      - {aggression: brute}
      - {by: blue, play: wall, target: brute}
    expect: {rules: [2], red: {grave: [edge, titan]}, blue: {field: {brute: 10}}}
---
title: Attack against attack counts the defender's attack bonus
readings: {battle_count: attack_attack}
cards:
  edge: {kind: prophecy, text: "any time: give 1 mercenary +3 attack"}
position: {red: {field: {brute: 10}}, blue: {hand: [edge], field: {guard: 10}}}
steps:
  - attack: guard
    then: [{by: blue, play: edge, target: guard}]
    expect: {red: {grave: [brute]}}
---
title: Where each side adds a die there are two dice, the attacker's first
readings: {battle_count: plus_die}
position: {red: {field: {brute: 10}}, blue: {field: {guard: 10}}}
steps:
  - attack: guard
    then:
      - {roll: [3], expect: {verdict: refused}}
      - {roll: [1, 2, 3], expect: {verdict: refused}}
      - {roll: [1, 6]}
    expect: {red: {grave: [brute]}}
---
title: The players may say that the defender won, or that nobody did
readings: {battle_count: declared, battle_tie: both}
position: {red: {field: {brute: 10, scout: 10}}, blue: {field: {guard: 10}}}
steps:
  - {attack: guard, with: brute, then: [{winner: blue}], expect: {red: {grave: [brute]}}}
  - {end_turn: true, expect: {turn: blue}}
  - {throw: [], expect: {phase: play}}
  - {attack: scout, then: [{winner: nobody}], expect: {red: {field: {}}, blue: {field: {}}}}
---
title: A battle whose defender is pushed away comes to nothing
cards:
  dodge: {kind: prophecy, text: "any time: push 1 mercenary back by 2"}
position: {red: {field: {brute: 10}}, blue: {hand: [dodge], field: {guard: 10}}}
steps:
  - attack: guard
    then: [{by: blue, play: dodge, target: guard}]
    expect: {verdict: allowed, phase: end, blue: {field: {guard: 12}}}
---
title: The winner's power fires, in attack or in defence
cards:
  champion: {kind: normal, attack: 5, defence: 5, text: "if it wins a battle: gain 1 back lifo"}
position: {red: {field: {champion: 10}}, blue: {field: {guard: 10, page: 10}}}
steps:
  - {attack: guard, expect: {red: {lifi: {back: 1}}}}
  - {end_turn: true, expect: {turn: blue}}
  - {throw: [], expect: {phase: play}}
  - {attack: champion, expect: {red: {lifi: {back: 2}}, blue: {field: {}}}}
---
title: A block erases a lifo spent in the battle before one in the table
position:
  red: {field: {scout: 10}, lifi: {attack: 2, block_defence: 3}}
  blue: {field: {guard: 10}, lifi: {defence: 2, block_attack: 1}}
steps:
  - attack: guard
    then:
      - {use: attack}
      - {use: attack}
      - {by: blue, use: block_attack}
      - {by: blue, use: defence}
      - {use: block_defence}
      - {use: block_defence}
      - {use: block_defence, expect: {verdict: refused}}
    expect: {rules: [32], red: {lifi: {block_defence: 1}}, blue: {grave: [guard], lifi: {}}}
---
title: A block of the wrong kind leaves the lifi spent in the battle alone
position:
  red: {field: {scout: 10}, lifi: {attack: 1, block_attack: 2}}
  blue: {field: {guard: 10}, lifi: {attack: 1, defence: 1, block_defence: 1}}
steps:
  - attack: guard
    then:
      - {use: attack}
      - {by: blue, use: defence}
      - {use: block_attack}
      - {use: block_attack, expect: {verdict: refused}}
      - {by: blue, use: block_defence, expect: {verdict: refused}}
    expect: {red: {field: {scout: 10}}, blue: {field: {guard: 10}, lifi: {block_defence: 1}}}
---
title: On one's own tower too the attacker has no lifi, and the defender has
position:
  red: {field: {brute: 6}, lifi: {attack: 1}}
  blue: {field: {guard: 6}, lifi: {defence: 1}}
steps:
  - {move: brute, dice: [1, 1], expect: {verdict: refused, rules: [6], not_rules: [7]}}
  - attack: guard
    then:
      - {use: attack, expect: {verdict: refused, rules: [7]}}
      - {by: blue, use: defence}
      - {occupy: false}
    expect: {red: {field: {brute: 7}}, blue: {grave: [guard]}}
---
title: A special that has cleared a tower cannot choose to stay, and skips a second tower
board: {squares: 12, towers: [8, 9]}
position: {red: {field: {titan: 8}}, blue: {field: {guard: 8}}}
steps:
  - attack: guard
    then: [{occupy: true, expect: {verdict: refused, rules: [1]}}]
    expect: {red: {field: {titan: 10}}}
---
title: A tower with a second defender is still held
position: {red: {field: {brute: 21}}, blue: {field: {guard: 21, page: 21}}}
steps: [{attack: guard, expect: {rules: [7], red: {field: {brute: 21}}}}]
---
title: Each player's spent aggression is their own
cards:
  boar: {kind: normal, attack: 1, defence: 1, aggression: 3}
position:
  red: {hand: [miracle], grave: [titan], field: {brute: 10}, spent: [titan]}
  blue: {field: {guard: 10, boar: 30}, spent: [boar]}
steps:
  - {play: miracle, expect: {red: {spent: []}, blue: {spent: [boar]}}}
  - {attack: guard, then: [{aggression: brute}], expect: {red: {spent: [brute]}}}
---
title: Blue's blocks erase Red's lifi, and never Blue's own
position:
  turn: blue
  red: {lifi: {attack: 1}}
  blue: {lifi: {attack: 1, block_attack: 2}}
steps:
  - {use: block_attack, expect: {red: {lifi: {}}, blue: {lifi: {attack: 1, block_attack: 1}}}}
  - {use: block_attack, expect: {verdict: refused, rules: [32]}}
---
title: The winner's power and the loser's fire in the order of the players
cards:
  champion: {kind: normal, attack: 5, defence: 5, text: "if it wins a battle: gain 1 back lifo. if it wins a battle: gain 1 reroll lifo"}
position: {red: {field: {champion: 10}}, blue: {field: {martyr: 10}}}
steps:
  - {attack: martyr, expect: {red: {lifi: {back: 1, reroll: 1}}, blue: {lifi: {attack: 1}}}}
---
title: A blocked mercenary owes no battle
readings: {battle: compulsory}
position: {red: {field: {scout: 10}, blocked: [scout]}, blue: {field: {guard: 10}}}
steps: [{end_turn: true, expect: {verdict: allowed}}]
---
title: Where only placing is barred, a special may occupy the tower that it clears
readings: {special_on_tower: placement_only}
position: {red: {field: {titan: 21}}, blue: {field: {guard: 21}}}
steps:
  - {attack: guard, then: [{occupy: true}], expect: {red: {field: {titan: 21}}}}
  - {end_turn: true, expect: {red: {field: {titan: 21}}}}
---
title: A special stays on a tower as long as one enemy does
position: {red: {field: {titan: 21}}, blue: {field: {guard: 21, page: 21}}}
steps: [{attack: guard, expect: {red: {field: {titan: 21}}}}]
---
title: Two specials on one tower both step back when the turn ends
cards:
  dragon: {kind: special, attack: 6, defence: 6}
position: {red: {field: {titan: 21}}, blue: {field: {dragon: 21}}}
steps: [{end_turn: true, expect: {red: {field: {titan: 20}}, blue: {field: {dragon: 22}}}}]
---
title: Barring the opponent's attacks does not excuse one's own compulsory battle
readings: {battle: compulsory}
cards:
  truce: {kind: prophecy, text: "opponent cannot attack"}
position: {red: {hand: [truce], field: {brute: 10}}, blue: {field: {guard: 10}}}
steps:
  - {play: truce, expect: {verdict: allowed}}
  - {end_turn: true, expect: {verdict: refused, rules: [9]}}
