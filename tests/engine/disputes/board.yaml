title: One move a turn, by one's own mercenary, with the dice as thrown
position: {red: {hand: [page], field: {scout: 1}}, blue: {field: {guard: 30}}}
steps:
  - {by: blue, move: guard, dice: [1, 1], expect: {verdict: refused, rules: [9]}}
  - {move: page, dice: [1, 1], expect: {verdict: refused}}
  - {roll: [1, 6], expect: {phase: move}}
  - {roll: [2, 2], expect: {verdict: refused}}
  - {summon: page, expect: {verdict: refused, rules: [9]}}
  - {move: scout, dice: [2, 2], expect: {verdict: refused}}
  - {move: scout, dice: [6, 1], expect: {phase: battle, red: {field: {scout: 8}}}}
  - {move: scout, dice: [6, 1], expect: {verdict: refused, rules: [9]}}
  - {by: blue, move: guard, dice: [1, 1], expect: {verdict: refused, rules: [9]}}
---
title: Dice that would only put a special on a tower are lost
position: {red: {field: {titan: 3}}, blue: {field: {guard: 30}}}
steps:
  - {roll: [1, 2], expect: {phase: battle}}
  - {move: titan, dice: [1, 2], expect: {verdict: refused, rules: [9]}}
---
title: A move whose mercenary is destroyed in answer is spent
cards:
  snipe: {kind: prophecy, text: "any time: destroy 1 mercenary"}
position: {red: {field: {scout: 1}}, blue: {hand: [snipe]}}
steps:
  - {move: scout, dice: [1, 1], then: [{by: blue, play: snipe}], expect: {phase: battle}}
---
title: A kept lifo is spent by its owner, between the throw and the end of the battle
position:
  phase: throw
  red: {field: {scout: 10}, lifi: {forward: 2, block_attack: 2, attack: 1}}
  blue: {field: {guard: 10}, lifi: {back: 1, block_attack: 1, attack: 2}}
steps:
  - {use: forward, expect: {verdict: refused, rules: [9]}}
  - {throw: [], expect: {phase: play}}
  - {use: back, expect: {verdict: refused}}
  - {use: attack, expect: {verdict: refused}}
  - {by: blue, use: back, target: scout, expect: {verdict: refused, not_rules: [32]}}
  - {by: blue, use: block_attack, expect: {verdict: refused, rules: [32]}}
  - {use: forward, target: blue.guard, expect: {verdict: refused}}
  - {attack: guard, then: [{use: forward, expect: {verdict: refused}}], expect: {phase: end}}
  - {use: forward, expect: {verdict: refused, rules: [9]}}
---
title: A lifo that moves needs someone whom it can move
position:
  red: {hand: [scout], lifi: {forward: 1, back: 1}}
steps:
  - {use: forward, expect: {verdict: refused}}
  - {use: forward, target: scout, expect: {verdict: refused}}
  - {summon: scout, expect: {verdict: allowed}}
  - {use: back, expect: {verdict: refused}}
  - {use: forward, expect: {red: {field: {scout: 2}}}}
  - {use: back, expect: {rules: [41], red: {field: {scout: 1}}}}
---
title: A lifo with no mercenary named asks for one that it can move
position:
  red: {field: {scout: 1, page: 2}, lifi: {back: 1}}
  blue: {field: {guard: 30, miner: 32}}
steps:
  - use: back
    then:
      - {target: [page, guard], expect: {verdict: refused}}
      - {target: scout, expect: {verdict: refused}}
      - {target: guard}
    expect: {rules: [41], blue: {field: {guard: 31, miner: 32}}}
---
title: A card moves those who are free to go, and no further than the track
cards:
  charge: {kind: prophecy, text: "advance all own mercenaries by 3"}
  rout: {kind: prophecy, text: "push all enemy mercenaries back by 3"}
position:
  red: {hand: [charge, rout], field: {page: 21, miner: 2, titan: 3, scout: 31}, blocked: [miner]}
  blue: {field: {guard: 21, priest: 32, lamb: 31, witch: 28}}
steps:
  - {play: charge, expect: {red: {field: {page: 21, miner: 2, titan: 5, scout: 32}}}}
  - {play: rout, expect: {blue: {field: {guard: 24, priest: 32, lamb: 32, witch: 31}}}}
---
title: A special next to a tower is not moved onto it, forward or back
cards:
  nudge: {kind: prophecy, text: "advance 1 mercenary by 1"}
  gust: {kind: prophecy, text: "push 1 mercenary back by 2"}
position:
  red: {hand: [nudge, gust], field: {titan: 5}, lifi: {back: 1}}
  blue: {field: {titan: 19}}
steps:
  - {play: nudge, target: red.titan, expect: {rules: [1], red: {field: {titan: 5}}}}
  - {play: gust, target: blue.titan, expect: {rules: [1], blue: {field: {titan: 20}}}}
  - {use: back, target: blue.titan, expect: {verdict: refused, rules: [1]}}
---
title: Where towers stop those who pass, the nearest one does, and only going forward
readings: {roadblock: passing}
cards:
  gust: {kind: prophecy, text: "push 1 mercenary back by 3"}
position:
  turn: blue
  red: {field: {scout: 6, page: 12}}
  blue: {hand: [gust], field: {guard: 14, miner: 10}}
steps:
  - {play: gust, target: miner, expect: {blue: {field: {guard: 14, miner: 13}}}}
  - {move: guard, dice: [6, 5], expect: {rules: [7], blue: {field: {guard: 12, miner: 13}}}}
---
title: Where the game is not won by passing through, the track ends at the enemy's first square
readings: {victory: enemy_towers}
position:
  red: {field: {scout: 32, page: 21, brute: 27}}
  blue: {field: {guard: 27}}
steps:
  - {move: scout, dice: [1, 1], expect: {verdict: refused, winner: null}}
  - {winner: red, expect: {verdict: refused}}
  - {attack: guard, then: [{occupy: true}], expect: {winner: red}}
  - {end_turn: true, expect: {verdict: refused}}
---
title: A board with no enemy towers is not won by holding them all
readings: {victory: enemy_towers}
board: {squares: 8, towers: [3]}
position: {red: {hand: [scout]}}
steps: [{summon: scout, expect: {winner: null}}]
---
title: The waiting player may win by reaching the first square
readings: {victory: reach}
cards:
  dash: {kind: prophecy, text: "any time: advance 1 own mercenary by 3"}
position: {blue: {hand: [dash], field: {guard: 3}}}
steps: [{by: blue, play: dash, expect: {winner: blue}}]
---
title: The players may say who won the game
readings: {victory: declared}
position: {red: {field: {scout: 32}}}
steps:
  - {winner: nobody, expect: {verdict: refused}}
  - {winner: blue, expect: {verdict: allowed, winner: blue}}
---
title: The first to pass through ends the card's work
cards:
  charge: {kind: prophecy, text: "advance all own mercenaries by 1, then gain 1 back lifo"}
position: {red: {hand: [charge], field: {scout: 32, page: 2}}}
steps:
  - play: charge
    expect: {winner: red, red: {field: {scout: 32, page: 2}, grave: [charge], lifi: {}}}
---
title: A summon goes to the first square or to an own tower with no enemy
cards:
  dash: {kind: prophecy, text: "any time: advance 1 own mercenary by 1"}
position:
  red: {hand: [scout, page]}
  blue: {hand: [dash], field: {guard: 6, miner: 13}}
steps:
  - {summon: scout, square: 6, expect: {verdict: refused}}
  - {summon: scout, square: 21, expect: {verdict: refused}}
  - {summon: scout, square: 2, expect: {verdict: refused}}
  - summon: scout
    square: 12
    then: [{by: blue, play: dash, target: miner}]
    expect: {red: {field: {scout: 1}}}
---
title: A trap needs a square of the board with nothing on it
cards:
  snare: {kind: prophecy, text: "trap: block this mercenary"}
position: {red: {hand: [pit]}, blue: {traps: {snare: 3}, field: {guard: 30}}}
steps:
  - {play: pit, square: 3, expect: {verdict: refused}}
  - play: pit
    then:
      - {square: 30, expect: {verdict: refused, rules: [22]}}
      - {square: 33, expect: {verdict: refused}}
      - {square: 32}
    expect: {rules: [13], red: {traps: {pit: 32}}}
---
title: With one free square a trap goes there, and with none it is refused
board: {squares: 3}
cards:
  snare: {kind: prophecy, text: "trap: block this mercenary"}
position: {red: {hand: [pit, snare], field: {scout: 2}}, blue: {field: {guard: 3}}}
steps:
  - {play: pit, expect: {red: {traps: {pit: 1}}}}
  - {play: snare, expect: {verdict: refused, rules: [13]}}
---
title: A trap is lost if someone steps onto its square in answer
readings: {trap_face: down}
cards:
  dash: {kind: prophecy, text: "any time: advance 1 own mercenary by 1"}
  snare: {kind: prophecy, text: "trap: block this mercenary"}
position: {red: {hand: [pit, snare]}, blue: {hand: [dash], field: {guard: 31}}}
steps:
  - play: pit
    square: 30
    then: [{by: blue, play: dash}]
    expect: {rules: [22], red: {grave: [pit]}, blue: {field: {guard: 30}}}
  - {play: snare, square: 3, hidden: true, expect: {red: {traps: {snare: 3}}}}
---
title: A trap is passed over going back too, and one that a card moves straight on is spared
cards:
  hop: {kind: prophecy, text: "advance 1 mercenary by 1, then push 1 mercenary back by 3"}
  snare: {kind: prophecy, text: "trap: block this mercenary"}
position: {red: {hand: [hop], field: {scout: 10}}, blue: {traps: {pit: 11, snare: 9}}}
board: {squares: 20}
steps:
  - {play: hop, expect: {rules: [13], red: {field: {scout: 8}}, blue: {traps: {pit: 11, snare: 9}}}}
---
title: Neither a square nor a trap destroys a special or the protected
board: {squares: 12, special: {3: "destroy all mercenaries"}}
cards:
  mine: {kind: prophecy, text: "trap: destroy all mercenaries"}
position:
  red: {field: {titan: 2, scout: 4}, protected: [scout], lifi: {forward: 2}}
  blue: {traps: {mine: 5}}
steps:
  - {use: forward, target: titan, expect: {rules: [2, 34], red: {grave: []}}}
  - {use: forward, target: scout, expect: {rules: [2, 34], red: {grave: []}}}
---
title: A special whose enemy is pushed off the tower moves on, into whatever lies there
readings: {tower_guard: pushed}
position:
  red: {field: {titan: 21}, lifi: {back: 1}}
  blue: {field: {guard: 21}, traps: {pit: 20}}
steps: [{use: back, target: guard, expect: {rules: [1], red: {field: {titan: 22}}}}]
---
title: A special left on a tower steps back at the turn's end, and sets off what lies there
position:
  red: {field: {titan: 21}}
  blue: {field: {guard: 21}, traps: {pit: 20}}
steps:
  - end_turn: true
    expect: {rules: [1, 2, 13], turn: blue, red: {field: {titan: 20}}, blue: {grave: [pit]}}
---
title: Even one square forward is too far for the blocked, and the first square is no bar to it
cards:
  nudge: {kind: prophecy, text: "advance all mercenaries by 1"}
position: {red: {hand: [nudge], field: {scout: 1, page: 2}, blocked: [page]}}
steps: [{play: nudge, expect: {red: {field: {scout: 2, page: 2}}}}]
---
title: An enemy's tower can be walked past, and a trap walked off
position:
  red: {field: {scout: 20, page: 26}, traps: {pit: 20}}
  blue: {field: {guard: 21, priest: 27}}
steps: [{move: scout, dice: [1, 1], expect: {rules: [7], not_rules: [13], red: {field: {scout: 22, page: 26}}}}]
---
title: Where towers stop those who pass, one's own men on them stop nobody
readings: {roadblock: passing}
position: {red: {field: {scout: 5, page: 6}}}
steps: [{move: scout, dice: [1, 1], expect: {not_rules: [7], red: {field: {scout: 7, page: 6}}}}]
---
title: A special stops just short of a tower when it goes down the track too
cards:
  spur: {kind: prophecy, text: "advance 1 mercenary by 4"}
position: {turn: blue, blue: {hand: [spur], field: {titan: 31}}}
steps: [{play: spur, expect: {rules: [1], blue: {field: {titan: 28}}}}]
---
title: A special may not join its own side on a tower
position: {red: {field: {titan: 4, scout: 6}}}
steps: [{move: titan, dice: [1, 1], expect: {verdict: refused, rules: [1]}}]
---
title: Nobody is summoned onto the enemy's first square
position: {red: {hand: [scout]}}
steps:
  - {summon: scout, square: 32, expect: {verdict: refused}}
  - {summon: scout, square: 1, expect: {verdict: allowed}}
---
title: A win in mid-battle ends the battle
cards:
  dash: {kind: prophecy, text: "any time: advance 1 own mercenary by 1"}
position: {red: {field: {scout: 10}}, blue: {hand: [dash], field: {guard: 10, page: 1}}}
steps:
  - attack: guard
    then: [{by: blue, play: dash, target: page}]
    expect: {winner: blue, phase: end}
---
title: With only an enemy on the board, Back has someone to move and Forward has not
position: {red: {lifi: {back: 1, forward: 1}}, blue: {field: {guard: 30}}}
steps:
  - {use: forward, expect: {verdict: refused}}
  - {use: back, expect: {blue: {field: {guard: 31}}}}
---
title: A trap may go off while another card is still waiting to take effect
cards:
  dash: {kind: prophecy, text: "advance 1 own mercenary by 1"}
position: {turn: blue, red: {traps: {pit: 30}}, blue: {hand: [omen, dash], field: {guard: 31}}}
steps:
  - play: omen
    then: [{play: dash}]
    expect: {red: {grave: [pit]}, blue: {grave: [dash, guard, omen]}}
---
title: A special destroyed in answer to its move makes none
cards:
  flood: {kind: prophecy, text: "any time: destroy all mercenaries"}
position: {red: {field: {titan: 1}}, blue: {hand: [flood]}}
steps: [{move: titan, dice: [1, 1], then: [{by: blue, play: flood}], expect: {red: {field: {}}}}]
---
title: One's own mercenary on a tower is no bar to summoning there
position: {red: {hand: [page], field: {scout: 6}}}
steps: [{summon: page, square: 6, expect: {rules: [8], red: {field: {scout: 6, page: 6}}}}]
---
title: Where summons are kept to the first square, that is one's own
readings: {summon_place: start_only}
position: {red: {hand: [page]}}
steps: [{summon: page, square: 32, expect: {verdict: refused}}]
---
title: Only a guard who holds an enemy is safe from a Back lifo
position:
  red: {field: {scout: 21, page: 12}, lifi: {back: 4}}
  blue: {field: {guard: 21, martyr: 27, monk: 12}}
steps:
  - {use: back, target: guard, expect: {verdict: refused, rules: [7, 41], red: {lifi: {back: 4}}}}
  - {use: back, target: martyr, expect: {verdict: allowed}}
  - {use: back, target: monk, expect: {verdict: allowed}}
  - {use: back, target: scout, expect: {verdict: allowed, red: {field: {scout: 20, page: 12}}}}
---
title: Where only its owner is held on a first square, he is
readings: {first_square: owner}
position: {red: {field: {scout: 1}}, blue: {field: {guard: 1}}}
steps: [{move: scout, dice: [1, 1], expect: {verdict: refused, rules: [6]}}]
---
title: Lifi are erased at any moment of one's own turn
position:
  phase: throw
  red: {field: {scout: 10}, lifi: {block_attack: 4}}
  blue: {field: {guard: 13}, lifi: {attack: 4}}
steps:
  - {use: block_attack, expect: {verdict: allowed, phase: throw}}
  - {throw: [], then: [{use: block_attack}], expect: {blue: {lifi: {attack: 2}}}}
  - {move: scout, dice: [1, 2], then: [{use: block_attack}], expect: {blue: {lifi: {attack: 1}}}}
  - {attack: guard, expect: {phase: end}}
  - {use: block_attack, expect: {verdict: allowed, rules: [32], blue: {lifi: {}}}}
---
title: A block that stops only moving lets a mercenary attack
readings: {block_stops: move_only}
position: {red: {field: {brute: 10}, blocked: [brute]}, blue: {field: {scout: 10}}}
steps:
  - {move: brute, dice: [1, 2], expect: {verdict: refused}}
  - {attack: scout, expect: {verdict: allowed, blue: {field: {}}}}
---
title: A trap that is told a forbidden square only later may burn too
readings: {misplaced_trap: burned}
position: {red: {hand: [pit]}}
steps:
  - play: pit
    then: [{square: 6, expect: {verdict: burned}}]
    expect: {red: {grave: [pit], traps: {}}}
