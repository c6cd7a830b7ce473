"""A dispute is a form, with some of its parts stated. The others are filled in."""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto

from msgspec import Struct

from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Design
from lifitutor._game.values import replace
from lifitutor._judge.disputes.claims import Claim
from lifitutor._judge.disputes.facts import ASKS, LONGEST_QUOTE, NAMED, QUOTED, Facts
from lifitutor._judge.disputes.table import Table
from lifitutor._wording import read_wording
from lifitutor._words import ExplainedError

NONE = "none"  # an option that the sentence leaves out

Options = tuple[str, ...]


class Unsaid(Enum):
    """What becomes of a part that nobody has stated. Its first option is played."""

    USUAL = auto()
    ASKED = auto()  # taps ask for it, though a typed dispute goes by the first option
    OPEN = auto()  # no option goes without saying, so there is no verdict if it matters


class Part(Struct, frozen=True):
    """Its `options` may follow from the parts before it, and with none it is left out. `takes`
    says which real cards may stand in it, where the option that they are `like` is offered."""

    name: str
    options: Options | Callable[[Facts], Options]
    unsaid: Unsaid = Unsaid.USUAL
    takes: Callable[[Design], bool] | None = None
    like: str | None = None

    def offered(self, facts: Facts) -> Options:
        return self.options(facts) if callable(self.options) else self.options

    def accepts(self, value: str, facts: Facts) -> bool:
        if not (options := self.offered(facts)):
            return False
        if value.startswith((NAMED, QUOTED)) and self.like in (None, *options):
            design = facts.design_called(value)
            return bool(design and design.understood and self.takes and self.takes(design))
        return value in options


class Form(Struct, frozen=True, eq=False):
    """The last of its `parts` is what it `asks`. `stage` sets the table and writes the moves."""

    name: str
    rules: tuple[int, ...]
    parts: tuple[Part, ...]
    stage: Callable[[Table, Facts], Claim]

    def part(self, name: str) -> Part:
        return next(part for part in self.parts if part.name == name)


def asks(options: Options | Callable[[Facts], Options]) -> Part:
    return Part(ASKS, options, Unsaid.ASKED)


class Dispute(Struct, frozen=True):
    """If it `denies`, the question is whether the claim fails. The `guessed` parts are stated
    by whoever read a text, and not by the text."""

    form: Form
    stated: tuple[tuple[str, str], ...] = ()
    denies: bool = False
    guessed: frozenset[str] = frozenset()

    @classmethod
    def of(cls, form: Form, stated: Mapping[str, str], denies: bool = False) -> "Dispute":
        parts = (part.name for part in form.parts)
        return cls(form, tuple((name, stated[name]) for name in parts if name in stated), denies)

    def saying(self, part: str, value: str) -> "Dispute":
        return self.of(self.form, {**dict(self.stated), part: value}, self.denies and part != ASKS)

    def quoting(self, part: str, wording: str, cards: Mapping[str, Design]) -> "Dispute":
        """With a prophecy of that wording. Raises an `ExplainedError` if it cannot stand there."""
        if len(QUOTED + wording) > LONGEST_QUOTE:
            raise ExplainedError("quick-long_quote", most=LONGEST_QUOTE - 1)
        read_wording(wording, Kind.PROPHECY)
        if not self.form.part(part).accepts(QUOTED + wording, self.facts(cards)):
            raise ExplainedError("quick-unfit_quote")
        return self.saying(part, QUOTED + wording).consistent(cards)

    def facts(self, cards: Mapping[str, Design]) -> Facts:
        """What is stated and fits the parts before it, and the first option of the rest."""
        facts, stated = Facts(cards), dict(self.stated)
        for part in self.form.parts:
            if part.name in stated and part.accepts(stated[part.name], facts):
                facts[part.name] = stated[part.name]
            elif options := part.offered(facts):
                facts[part.name] = options[0]
        return facts

    def consistent(self, cards: Mapping[str, Design]) -> "Dispute":
        """Less each part that the ones before it rule out."""
        facts = self.facts(cards)
        kept = tuple((part, value) for part, value in self.stated if facts.get(part) == value)
        return replace(self, stated=kept)

    def missing(self, facts: Facts) -> Part | None:
        """The next that taps ask for. Once the question is chosen, the rest is filled in."""
        if ASKS in dict(self.stated):
            return None
        asked = (part for part in self.filled_in(facts) if part.unsaid is not Unsaid.USUAL)
        return next(asked, None)

    def supposed(self, facts: Facts) -> list[str]:
        """The parts that the user has not given."""
        unsaid = {part.name for part in self.filled_in(facts)} | self.guessed
        return [name for name in facts if name in unsaid]

    def filled_in(self, facts: Facts) -> Iterator[Part]:
        """The parts that are not stated, and could have been otherwise."""
        stated = dict(self.stated)
        for part in self.form.parts:
            if part.name in facts and part.name not in stated and is_a_choice(part, facts):
                yield part


def is_a_choice(part: Part, facts: Facts) -> bool:
    return len(part.offered(facts)) > 1 or part.takes is not None
