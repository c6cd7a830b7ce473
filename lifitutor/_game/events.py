"""What the engine reports: events, the rulings behind them, and the outcome of an attempt."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from lifitutor._game.assumptions import Assumption
from lifitutor._game.clauses import RULE_OF, Clause
from lifitutor._game.grounds import ASSUMED, READING, WRITTEN, Basis, Ground
from lifitutor._game.state import State
from lifitutor._game.values import Value


class Verdict(StrEnum):
    ALLOWED = "allowed"
    REFUSED = "refused"
    BURNED = "burned"
    ANNULLED = "annulled"


ALLOWED = Verdict.ALLOWED  # quicker than through its enum, and nearly every attempt ends so


class Ruling(Ground, frozen=True):
    """A decision that a player could dispute, as data."""

    key: str
    args: Mapping[str, Any]

    @property
    def ground(self) -> Ground:
        """For what follows from this ruling."""
        return Ground(self.basis, self.rule, self.about, self.clause)


def written(clause: Clause, key: str, /, **args: Any) -> Ruling:
    return Ruling(WRITTEN, RULE_OF[clause], None, clause, key, args)


def amended(clause: Clause, key: str, /, **args: Any) -> Ruling:
    """A rule with the club's own number in it."""
    return Ruling(Basis.CLUB, RULE_OF[clause], None, clause, key, args)


def printed(key: str, /, **args: Any) -> Ruling:
    """What the words of the card at work settle by themselves."""
    return Ruling(WRITTEN, None, None, None, key, args)


def reading(rule: int, about: str, key: str, /, **args: Any) -> Ruling:
    return Ruling(READING, rule, about, None, key, args)


def assumed(about: Assumption, key: str, /, **args: Any) -> Ruling:
    return Ruling(ASSUMED, None, about, None, key, args)


class Event(Value, frozen=True):
    """One thing that happened, the table just after it, and what it stands on.

    Arguments hold the cards and faces concerned; squares are named `square` and `origin`.
    """

    state: State
    key: str
    args: Mapping[str, Any]
    ground: Ground

    @property
    def basis(self) -> Basis:
        return self.ground.basis

    @property
    def ruling(self) -> Ruling | None:
        """None for routine, which has a basis but cites nothing."""
        return self.ground if type(self.ground) is Ruling else None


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
