"""Where the states that dashboards have handed out came from.

A game remembers more than a written position can say. With its origin, another dashboard comes to
the very same state by playing the same steps.
"""

from collections import deque
from typing import NamedTuple

from lifitutor._game.state import State
from lifitutor._scenario.model import Scenario

_MOST_KEPT = 256


class Origin(NamedTuple):
    """The state comes after so many whole `steps`, or in the course of the next."""

    scenario: Scenario
    steps: int


# Found by identity, so that one visitor's scenario never reaches another with an equal state.
_latest: deque[tuple[State, Origin]] = deque(maxlen=_MOST_KEPT)


def handed_out(state: State, origin: Origin) -> State:
    if origin_of(state) != origin:
        _latest.appendleft((state, origin))
    return state


def origin_of(state: State) -> Origin | None:
    return next((origin for known, origin in tuple(_latest) if known is state), None)
