"""Counts the engine's work, so that a server can bound what one visitor asks of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from lifitutor._engine import attempt
from lifitutor._game.events import Outcome
from lifitutor._game.state import State
from lifitutor.actions import Action

_left: ContextVar[int | None] = ContextVar("effort", default=None)


class TooMuchWorkError(Exception):
    pass


@contextmanager
def limited(effort: int) -> Iterator[None]:
    """Within this, playing steps raises `TooMuchWorkError` once they have cost so much."""
    token = _left.set(effort)
    try:
        yield
    finally:
        _left.reset(token)


def counted_attempt(state: State, action: Action) -> Outcome:
    if (left := _left.get()) is None:
        return attempt(state, action)
    if left < 0:
        raise TooMuchWorkError
    outcome = attempt(state, action)
    _left.set(left - (1 + len(outcome.events)) * _weight(outcome.state))
    return outcome


def cards_at_hand(state: State) -> int:
    """Those in play or in a hand."""
    zones = (state.field, state.traps, state.lasting, state.red.hand, state.blue.hand)
    return sum(map(len, zones))


def _weight(state: State) -> int:
    """What the engine goes through for each event, or a comparison of two tables after it."""
    piled = sum(len(a.deck) + len(a.grave) + len(a.lifi) for a in (state.red, state.blue))
    return 30 + cards_at_hand(state) + len(state.marks) + len(state.agenda) + piled // 5
