# Your club's settings. The page "Our game" writes them for you, and leaves your remarks alone.
# If you prefer, open this file with Notepad.
# A line that begins with # is a remark. To use a setting, remove the "# " before its lines,
# and keep the spaces that follow. What you leave out, lifitutor makes up, and says so.
# Save the file, and the open pages follow within a second or two.

format: 1
name: $name

# THE MEMBERS' APP: once you have published it, write its address here.
# address: https://example.org/tutor/

# CARDS: fill in the spreadsheet in this folder.
# YOUR RULES: copy their text here as rules.txt, and each appears beside ours.

# THE BOARD. Without routes, Red goes from square 1 to the last and Blue the other way.
# A special square is worded like a card.
# board:
#   squares: 32
#   routes: {red: [1-32], blue: [17-32, 1-16]}
#   home: {red: [1-16], blue: [17-32]}
#   towers: [6, 12, 21, 27]
#   special:
#     4: "draw 1 prophecy"
#     9: "go back to the start"

# THE GAME. What each side adds up in a battle, the ways to win (any one will do), added rules.
# game:
#   hand_limit: 5
#   battle:
#     attacker: [attack, lifi, die]
#     defender: [defence, aggression, lifi]
#     lifo: 2
#   victory: [{arrive: 3}, {towers: 2}, {fallen: 10}]
#   rules:
#     43: "No player may play more than 2 prophecies a turn."

# THE DICE. One line for each lifo, with its faces; then the sides of each numbered die.
# Faces: attack, defence, block_attack, block_defence, forward, back, reroll,
# draw, swap, discard, summon, skip_turn, copy, multiplier.
# dice:
#   lifi:
#     - [attack, defence, forward, draw, summon, skip_turn]
#     - [attack, block_defence, back, draw, reroll, multiplier]
#     - [defence, block_attack, discard, draw, swap, copy]
#   numbered: [6, 6]

# How many cards of each deck a player starts with.
# opening_hand: 4

# THE DECKS for the practice game, by the cards' names. Without them, both players get every card.
# decks:
#   red: [First card, Second card]
#   blue: [Third card, Fourth card]

# DECISIONS are best made on the page "Questions for the club", which overrides these lines.
# readings:
#   annul_annul: first
#   battle_tie: both
