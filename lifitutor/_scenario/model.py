"""A scenario once it has been read, and its steps once they have been played."""

from collections.abc import Mapping
from itertools import takewhile

from msgspec import Struct

from lifitutor._files.documents import Document, Route
from lifitutor._files.errors import Place
from lifitutor._game.cards import Design
from lifitutor._game.events import Event, Ruling, Verdict
from lifitutor._game.state import State
from lifitutor._game.tasks import Window
from lifitutor._scenario.schema import EntrySpec, GoalSpec, QuestionSpec, Role, StepSpec
from lifitutor._words import Text
from lifitutor.actions import Action, Pass


class Located(Struct, frozen=True, eq=False):
    """A part of a scenario file, with the cards that its names can mean."""

    document: Document
    route: Route
    designs: Mapping[str, Design]

    def place(self, *keys: str | int) -> Place:
        return self.document.place(*self.route, *keys)


class Entry(Located, frozen=True, eq=False):
    verb: str
    spec: EntrySpec


class Step(Located, frozen=True, eq=False):
    """`say` sets the scene, and `clauses` names those of the rule that the step shows."""

    verb: str
    spec: StepSpec
    then: tuple[Entry, ...]
    say: Text | None
    role: Role | None
    clauses: tuple[str, ...]


class Scenario(Struct, frozen=True, eq=False):
    """`rules` begins with the one that it teaches; `designs` has every card that it can name."""

    title: Text
    story: Text | None
    rules: tuple[int, ...]
    start: State
    steps: tuple[Step, ...]
    designs: Mapping[str, Design]
    document: Document
    question: QuestionSpec | None = None
    goal: GoalSpec | None = None

    def __repr__(self) -> str:
        return f"<Scenario: {self.title.en}>"


class PlayedAttempt(Struct, frozen=True):
    """Not `scripted`: a pass or the only possible answer, which a scenario need not spell out."""

    action: Action
    before: State
    verdict: Verdict
    events: tuple[Event, ...]
    scripted: bool

    @property
    def failed(self) -> bool:
        return self.verdict in (Verdict.REFUSED, Verdict.BURNED)


class Line(Struct, frozen=True, cache_hash=True):
    """Steps that are played one after another from this start."""

    start: State
    steps: tuple[Step, ...]


class PlayedStep(Struct, frozen=True):
    """If it was played as part of a `line`, so many `earlier` steps of that came before it."""

    step: Step
    before: State
    after: State
    attempts: tuple[PlayedAttempt, ...]
    line: Line | None = None
    earlier: int = 0

    def __repr__(self) -> str:
        return f"<PlayedStep: {self.step.verb}, {self.verdict}>"

    @property
    def verdict(self) -> Verdict:
        return self.attempts[0].verdict

    @property
    def entries(self) -> tuple[PlayedAttempt, ...]:
        """What became of each `then` entry."""
        return tuple(attempt for attempt in self.attempts[1:] if attempt.scripted)

    @property
    def moves(self) -> tuple[PlayedAttempt, ...]:
        """What the players did, in order, less their passes."""
        scripted = (attempt for attempt in self.attempts if attempt.scripted)
        return tuple(attempt for attempt in scripted if not isinstance(attempt.action, Pass))

    @property
    def last_failures(self) -> tuple[PlayedAttempt, ...]:
        """The refused or burned moves with which the players' moves end."""
        return tuple(takewhile(lambda move: move.failed, reversed(self.moves)))[::-1]

    def move_behind(self, event: Event) -> PlayedAttempt:
        """The move that this event tells of: one just made, or one that now takes effect."""
        move = self.attempts[0]
        for attempt in self.attempts:
            if isinstance(window := attempt.before.question, Window) and isinstance(
                attempt.action, Pass
            ):
                move = self._move_announcing(window.deed.serial)
            elif attempt.scripted:
                move = attempt
            if any(each is event for each in attempt.events):
                break
        return move

    def _move_announcing(self, serial: int) -> PlayedAttempt:
        """For what goes off by itself, the step's own."""
        made = (m for m in self.moves if not m.failed)
        return next((m for m in made if m.before.serial + 1 == serial), self.attempts[0])

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for attempt in self.attempts for event in attempt.events)

    @property
    def rulings(self) -> tuple[Ruling, ...]:
        return tuple(event.ruling for event in self.events if event.ruling)

    @property
    def rules(self) -> set[int]:
        return {ruling.rule for ruling in self.rulings if ruling.rule}
