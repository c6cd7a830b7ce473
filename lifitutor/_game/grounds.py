"""What anything that the engine does stands on. It can report nothing without one of these."""

from enum import StrEnum
from functools import cache

from lifitutor._game.assumptions import Assumption
from lifitutor._game.clauses import RULE_OF, Clause
from lifitutor._game.values import Value


class Basis(StrEnum):
    WRITTEN = "written"
    READING = "reading"
    ASSUMED = "assumed"
    CLUB = "club"


# Python 3.11 is slow to look a member up on its enum, and every ruling has one of these.
WRITTEN, READING, ASSUMED = Basis.WRITTEN, Basis.READING, Basis.ASSUMED


class Ground(Value, frozen=True):
    """`about` is the id of a reading or of an assumption; once the club has decided either, only
    `rule` tells which: an assumption has none."""

    basis: Basis
    rule: int | None
    about: str | None
    clause: Clause | None

    @property
    def is_own_words(self) -> bool:
        return self.rule is None and self.about is None


# The wording of the card, or of the special square, that is at work.
OWN_WORDS = Ground(WRITTEN, None, None, None)


@cache
def by_clause(clause: Clause) -> Ground:
    return Ground(WRITTEN, RULE_OF[clause], None, clause)


def by_reading(rule: int, about: str) -> Ground:
    return Ground(READING, rule, about, None)


def by_assumption(about: Assumption) -> Ground:
    return Ground(ASSUMED, None, about, None)
