"""What the rules speak of, and whether a question does more than name one such subject."""

import re
from typing import Any

from msgspec import Struct, convert

from lifitutor._rulebook.loading import rulebook
from lifitutor._rulebook.search.examples import read_data
from lifitutor._rulebook.search.ranking import Ranker
from lifitutor._rulebook.search.spelling import words_of
from lifitutor._rulebook.search.understanding import Gist, Reader
from lifitutor._words import LANGUAGES

# The rules number no square, so "casella 6" asks no more than "casella".
_SQUARES_NUMBER = "(?:(?<=casella )|(?<=square ))[0-9]+"


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    plain: dict[str, tuple[int, ...]]
    also_named: dict[str, list[str]]
    unexplained: dict[str, str]
    asking: frozenset[str]
    padding: str
    for_rules: frozenset[str]
    for_purpose: frozenset[str]
    for_purpose_last: frozenset[str]


class Subjects:
    def __init__(self, reader: Reader, ranker: Ranker) -> None:
        self._file = file = convert(read_data("subjects"), _File)
        longest_first = sorted(file.padding.split(", "), key=len, reverse=True)
        self._padding = rf"\b(?:{'|'.join([*longest_first, _SQUARES_NUMBER])})\b"
        terms = [term for term in rulebook().glossary.values() if term.rules]
        # Ordered once, so that a subject has one answer however it is asked for, and wherever.
        self.rules = dict(file.plain)
        for term in terms:
            scores = ranker.scores(reader.gist(term.forms.it[0], "it"))
            self.rules[term.id] = tuple(sorted(term.rules, key=scores.__getitem__, reverse=True))
        self._names = {
            self._name(reader.gist(form, lang).senses): term.id
            for term in terms
            for lang in LANGUAGES
            for form in term.forms[lang]
        }
        for subject in self.rules:
            for name in (subject, *file.also_named.get(subject, ())):
                self._names[self._name(tuple(name.split()))] = subject

    def unpadded(self, question: str) -> str:
        """Without such words as "parlami di" and "in this game"."""
        return re.sub(self._padding, "", " ".join(words_of(question)))

    def asks_for_all_rules(self, gist: Gist, core: Gist) -> bool:
        """Whether it is "the rules of the game", with no subject at all."""
        return not self._name(core.senses) and not self._file.for_rules.isdisjoint(gist.words)

    def only_named(self, gist: Gist) -> str | None:
        """The subject of "towers" or "how do towers work", but not of "how do I take a tower"."""
        if "how" in gist.senses and "mean" not in gist.senses:
            return None
        name = self._name(gist.senses)
        # "Can I annul an annul" is about two things.
        is_repeated = any(gist.senses.count(sense) > 1 for sense in name.split())
        return None if is_repeated else self._names.get(name)

    def gaps_asked(self, gist: Gist, subject: str) -> tuple[str, ...]:
        """Our assumption, if the question is what a subject is and the rules never explain it."""
        wants_meaning = "what" in gist.senses or "mean" in gist.senses
        gap = self._file.unexplained.get(subject)
        return (
            (gap,) if gap and wants_meaning and self._file.for_rules.isdisjoint(gist.words) else ()
        )

    def asks_purpose(self, gist: Gist) -> bool:
        """Whether it is "what does it do", on which the rules of a subject may well be silent."""
        file, words = self._file, gist.words
        asks = not file.for_purpose.isdisjoint(words) or words[-1] in file.for_purpose_last
        return asks and file.for_rules.isdisjoint(words)

    def rules_touched(self, gist: Gist) -> list[int]:
        """The rules that speak of the most of the subjects that a question mentions."""
        named = {self._names.get(sense) for sense in self._name(gist.senses).split()}
        rules = [number for subject in named if subject for number in self.rules[subject]]
        most = max(map(rules.count, rules), default=0)
        return sorted({number for number in rules if rules.count(number) == most})

    def tables(self) -> dict[str, Any]:
        """All that it knows, as plain data."""
        file = self._file
        return {
            "rules": self.rules,
            "names": self._names,
            "unexplained": file.unexplained,
            "asking": sorted(file.asking),
            "padding": self._padding,
            "for_rules": sorted(file.for_rules),
            "for_purpose": sorted(file.for_purpose),
            "for_purpose_last": sorted(file.for_purpose_last),
        }

    def _name(self, senses: tuple[str, ...]) -> str:
        """The same in any order of words. "Trap cards" are traps, so "card" counts only alone."""
        telling = set(senses) - self._file.asking
        return " ".join(sorted(telling - {"card"} or telling))
