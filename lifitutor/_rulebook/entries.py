"""What the rulebook holds. What is written, what is a reading and what is assumed never mix."""

from msgspec import Struct

from lifitutor._game.phases import Phase
from lifitutor._words import Lang, Text


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    """One of the club's rules. Its text says only what the club wrote."""

    number: int
    title: Text
    text: Text
    phases: tuple[Phase, ...]  # empty: before or outside the turn
    related: tuple[int, ...]
    questions: Text  # that it answers, one a line, for the search to learn from
    note: Text | None = None  # ours, about the club's wording


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    """A group of rules, in the order to learn them."""

    id: str
    title: Text
    blurb: Text
    rules: tuple[int, ...]


class Forms(Struct, frozen=True, forbid_unknown_fields=True):
    """The words by which a term is recognised in a sentence."""

    it: tuple[str, ...]
    en: tuple[str, ...]

    def __getitem__(self, lang: Lang) -> tuple[str, ...]:
        return self.it if lang == "it" else self.en


class Term(Struct, frozen=True, forbid_unknown_fields=True):
    """A word of the game: `definition` is what the rules say of it, `assumed` what we add."""

    id: str
    name: Text
    definition: Text
    forms: Forms
    rules: tuple[int, ...] = ()
    assumed: Text | None = None
    assumptions: tuple[str, ...] = ()


class ReadingText(Struct, frozen=True, forbid_unknown_fields=True):
    """An ambiguity. Each option completes `Rule 21, read as "…"`; the first is the default.
    `open` completes `Open: …`."""

    id: str
    title: Text
    open: Text
    question: Text
    options: dict[str, Text]


class HouseRuleText(Struct, frozen=True, forbid_unknown_fields=True):
    """An assumption that a club can switch. The first option is ours."""

    id: str
    title: Text
    options: dict[str, Text]


class AssumptionText(Struct, frozen=True, forbid_unknown_fields=True):
    """A gap that we filled. A "yes" to its question confirms the assumption."""

    id: str
    group: str
    title: Text
    text: Text
    question: Text
    rules: tuple[int, ...] = ()  # those that it borders; none of them says it
