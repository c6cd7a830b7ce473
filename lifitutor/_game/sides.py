"""The two players."""

from enum import StrEnum


class Side(StrEnum):
    RED = "red"
    BLUE = "blue"

    other: "Side"


RED, BLUE = Side.RED, Side.BLUE
# Plain attributes: a property on an enum is slow, and the engine asks at every step.
RED.other, BLUE.other = BLUE, RED
