"""What the engine reports: events, the rulings behind them, and the outcome of an attempt."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from lifitutor._game.assumptions import Assumption
from lifitutor._game.state import State
from lifitutor._game.values import Value


class Verdict(StrEnum):
    ALLOWED = "allowed"
    REFUSED = "refused"
    BURNED = "burned"
    ANNULLED = "annulled"


class Basis(StrEnum):
    WRITTEN = "written"
    READING = "reading"
    ASSUMED = "assumed"
    CLUB = "club"


class Ruling(Value, frozen=True):
    """A decision as data. `about` is the id of the reading or of the assumption that made it;
    once the club has decided either, only `rule` tells which: an assumption has none."""

    key: str
    args: Mapping[str, Any]
    basis: Basis
    rule: int | None = None
    about: str | None = None


def written(rule: int, key: str, /, **args: Any) -> Ruling:
    return Ruling(key, args, Basis.WRITTEN, rule)


def reading(rule: int, about: str, key: str, /, **args: Any) -> Ruling:
    return Ruling(key, args, Basis.READING, rule, about)


def assumed(about: Assumption, key: str, /, **args: Any) -> Ruling:
    return Ruling(key, args, Basis.ASSUMED, None, about)


class Event(Value, frozen=True):
    """One thing that happened, and the table just after it. Bookkeeping has no ruling.

    Arguments hold the cards and faces concerned; squares are named `square` and `origin`.
    """

    state: State
    key: str
    args: Mapping[str, Any]
    ruling: Ruling | None = None


class Outcome(Value, frozen=True):
    """`serial` numbers the deed that the attempt announced, if any, and `annulled` the deeds that
    were annulled on the way: a later outcome may so overturn this one's verdict."""

    verdict: Verdict
    state: State
    events: tuple[Event, ...]
    serial: int | None = None
    annulled: tuple[int, ...] = ()

    def __repr__(self) -> str:
        return f"<Outcome: {self.verdict}, {len(self.events)} events>"
