# Made up for teaching: this board and these dice are not the club's.
format: 1

board:
  squares: 32
  towers: [6, 12, 21, 27]
  special:
    4: "draw 1 prophecy"
    9: "discard 1"
    15: "block this mercenary"
    18: "block this mercenary"
    24: "discard 1"
    29: "draw 1 prophecy"

dice:
  # Faces that meet in rules 25-27, 39 and 40 are on different dice, so each pair can come up.
  # Attack is common and Defence rare, or the guards of a first square hold out for dozens of
  # turns. benchmarks/practice.py measures what a change here does to a game.
  lifi:
    - [attack, attack, forward, draw, summon, skip_turn]
    - [attack, block_defence, back, forward, reroll, multiplier]
    - [defence, attack, forward, draw, swap, copy]
    - [attack, block_attack, forward, draw, attack, discard]
  numbered: [6, 6]

opening_hand: 4
turn_limit: 200
