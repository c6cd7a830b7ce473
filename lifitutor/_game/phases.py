"""The six phases of a turn (rule 9)."""

from enum import StrEnum


class Phase(StrEnum):
    THROW = "throw"
    UPKEEP = "upkeep"
    PLAY = "play"
    MOVE = "move"
    BATTLE = "battle"
    END = "end"


PHASE_ORDER = {phase: index for index, phase in enumerate(Phase)}
