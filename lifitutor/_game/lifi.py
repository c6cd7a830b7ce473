"""The faces of the lifi, the club's symbol dice."""

from enum import StrEnum


class Face(StrEnum):
    ATTACK = "attack"
    DEFENCE = "defence"
    BLOCK_ATTACK = "block_attack"
    BLOCK_DEFENCE = "block_defence"
    FORWARD = "forward"
    BACK = "back"
    REROLL = "reroll"
    DRAW = "draw"
    SWAP = "swap"
    DISCARD = "discard"
    SUMMON = "summon"
    SKIP_TURN = "skip_turn"
    COPY = "copy"
    MULTIPLIER = "multiplier"


# Python 3.11 is slow to look a member up on its enum, and every throw looks for these.
FORWARD, BACK, REROLL = Face.FORWARD, Face.BACK, Face.REROLL
DRAW, SWAP, DISCARD, SUMMON = Face.DRAW, Face.SWAP, Face.DISCARD, Face.SUMMON
SKIP_TURN, COPY, MULTIPLIER = Face.SKIP_TURN, Face.COPY, Face.MULTIPLIER

KEPT_FACES = (
    Face.ATTACK,
    Face.DEFENCE,
    Face.BLOCK_ATTACK,
    Face.BLOCK_DEFENCE,
    FORWARD,
    BACK,
    REROLL,
)
