"""The six phases of a turn (rule 9)."""

from enum import StrEnum


class Phase(StrEnum):
    THROW = "throw"
    UPKEEP = "upkeep"
    PLAY = "play"
    MOVE = "move"
    BATTLE = "battle"
    END = "end"


# Python 3.11 is slow to look a member up on its enum, and the engine asks at every step.
THROW, UPKEEP, PLAY = Phase.THROW, Phase.UPKEEP, Phase.PLAY
MOVE, BATTLE, END = Phase.MOVE, Phase.BATTLE, Phase.END

PHASE_ORDER = {phase: index for index, phase in enumerate(Phase)}
