"""How far the club's text settles a step, found by playing it again under every other reading."""

from collections.abc import Container, Iterator
from typing import Any

from msgspec import Struct

from lifitutor._game.events import Basis
from lifitutor._game.readings import READINGS
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._scenario.expectations import comparable
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.positions import position_of
from lifitutor._scenario.runner import play_as_far_as_possible


class Alternative(Struct, frozen=True):
    """The step under another option of one reading. Not `whole`: it cannot be played as written
    there, and `played` goes only as far as it can."""

    reading: str
    option: str
    played: PlayedStep
    whole: bool


class Certainty(Struct, frozen=True):
    """`alternatives` holds only those that turn out differently."""

    alternatives: tuple[Alternative, ...]
    assumes: tuple[str, ...]
    by_the_club: bool = False  # a decision of the club, not the text alone, settles some of it

    @property
    def depends_on(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(alternative.reading for alternative in self.alternatives))

    @property
    def settled(self) -> bool:
        return not self.alternatives and not self.assumes


def under_other_readings(state: State) -> Iterator[tuple[str, str, State]]:
    """The same state with one reading switched, for every other option of each open reading."""
    setup = state.setup
    for reading in READINGS.values():
        for option in reading.options:
            is_open = reading.id not in setup.decided_readings
            if is_open and option != getattr(setup.readings, reading.id):
                change: dict[str, Any] = {reading.id: option}
                switched = replace(setup, readings=replace(setup.readings, **change))
                yield reading.id, option, replace(state, setup=switched)


def _alternatives(
    played: PlayedStep, before: State, among: Container[str] = READINGS
) -> Iterator[Alternative]:
    for reading, option, start in under_other_readings(before):
        if reading in among:
            replayed, fault = play_as_far_as_possible(played.step, start)
            if fault is not None or not _ends_alike(replayed, played):
                yield Alternative(reading, option, replayed, fault is None)


def _ends_alike(one: PlayedStep, other: PlayedStep) -> bool:
    # Most readings change nothing at all, and whole states are far quicker to compare.
    if one.verdict is other.verdict and replace(one.after, setup=other.after.setup) == other.after:
        return True
    return result_of(one) == result_of(other)


def certainty_of(played: PlayedStep) -> Certainty:
    """Which open readings would change this step, and which assumptions it rests on."""
    alternatives = _alternatives(played, played.before)
    assumes = (r.about for r in played.rulings if r.basis is Basis.ASSUMED and r.about)
    return Certainty(tuple(alternatives), tuple(dict.fromkeys(assumes)), _by_the_club(played))


def _by_the_club(played: PlayedStep) -> bool:
    if any(ruling.basis is Basis.CLUB for ruling in played.rulings):
        return True
    setup = played.before.setup
    if not setup.decided_readings:
        return False
    reopened = replace(played.before, setup=replace(setup, decided_readings=frozenset()))
    return any(_alternatives(played, reopened, setup.decided_readings))


def result_of(played: PlayedStep) -> dict[str, Any]:
    """The verdict and the position after a step, in a form that is equal when they are the same."""
    result = position_of(played.after)
    for side in ("red", "blue"):
        result[side] = {
            part: comparable(part, v, played.step.designs) for part, v in result[side].items()
        }
    return {"verdict": played.verdict, **result}
