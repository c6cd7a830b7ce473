"""What the checks on a printed sentence are given, and what they report."""

from collections.abc import Iterator
from typing import NamedTuple

from lifitutor._game.abilities import Ability, Effect
from lifitutor._wording.grammar import Clause, Term
from lifitutor._wording.sentences import Sentence
from lifitutor._words import Text


class Parsed(NamedTuple):
    """`clauses` has one clause for each of the ability's effects."""

    sentence: Sentence
    whole: Clause
    clauses: list[Clause]
    ability: Ability

    def effects(self) -> Iterator[tuple[Clause, Effect]]:
        return zip(self.clauses, self.ability.effects, strict=True)

    def before(self, term: Term) -> list[tuple[Clause, Effect]]:
        """The effects that begin before these words."""
        return [(clause, effect) for clause, effect in self.effects() if clause.start < term.start]

    def keys(self, term: Term) -> tuple[str, ...]:
        return self.sentence.keys[term.start : term.end]

    def key_before(self, position: int) -> str:
        return self.sentence.words[position - 1].key if position else ""


class Doubt(NamedTuple):
    key: str
    words: Term
    suggestion: Text
