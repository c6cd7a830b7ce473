"""Clubs that have decided something."""

from lifitutor._files.switches import SWITCHES
from lifitutor._game.house_rules import HOUSE_RULES
from tests.clubs import TestClub

OTHER_OPTIONS = [(switch, option) for switch, options in SWITCHES.items() for option in options[1:]]
OTHER_HOUSE_RULES = [(switch, option) for switch, option in OTHER_OPTIONS if switch in HOUSE_RULES]
OUR_OPTIONS = {switch: options[0] for switch, options in SWITCHES.items()}
LAST_OPTIONS = {switch: options[-1] for switch, options in SWITCHES.items()}

OWN_TABLE = """
board:
  squares: 20
  towers: [5, 16]
  special: {3: "draw 1 prophecy", 8: "discard 1", 13: "discard 1", 18: "draw 1 prophecy"}
dice:
  lifi:
    - [attack, defence, forward, draw, summon, skip_turn]
    - [attack, block_defence, back, draw, reroll, multiplier]
    - [defence, block_attack, discard, draw, swap, copy]
  numbered: [8]
"""


def club_with(tmp_path, settings="", cards=None, **options):
    chosen = ", ".join(f"{switch}: {option}" for switch, option in options.items())
    return TestClub(tmp_path, f"{settings}\nreadings: {{{chosen}}}\n", cards)
