"""What is on the bench: a scenario that may be unfinished, or even impossible."""

import json
import zlib
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._files.board import board_spec
from lifitutor._files.cards import card_spec
from lifitutor._files.changing import changed
from lifitutor._files.documents import Document
from lifitutor._files.errors import InputError
from lifitutor._files.game import GameSpec, game_spec
from lifitutor._files.game_set import dice_spec
from lifitutor._files.models import Model, validated
from lifitutor._game.game import Game
from lifitutor._game.setup import GameSet
from lifitutor._game.state import State
from lifitutor._judge import limits
from lifitutor._scenario.effort import TooMuchWorkError, cards_at_hand, limited
from lifitutor._scenario.exporting import cards_named
from lifitutor._scenario.loading import scenario_and_faults
from lifitutor._scenario.model import Line, PlayedStep, Scenario
from lifitutor._scenario.positions import EMPTY_TABLE
from lifitutor._scenario.runner import played_in_turn
from lifitutor._scenario.schema import ScenarioSpec, StepSpec
from lifitutor._words import Message

BENCH = Document("bench")

_EMPTY = ScenarioSpec.model_construct(position=EMPTY_TABLE, steps=())
_UNANSWERED = ("file-unanswered", "prompt-unanswered", "prompt-unrolled")
_Part = TypeVar("_Part", bound=Model)


def checked(model: type[_Part], *parts: Model) -> _Part:
    """What the parts say together, refused as it would be in a file. Models inside them are taken
    as checked already."""
    stated = {key: value for part in parts for key, value in part.stated().items()}
    return validated(model, Document(BENCH.name, stated))


@dataclass(frozen=True)
class Situation:
    """`text` is the scenario as a link writes it. Situations are compared and hashed by that, since
    the order of a position's cards counts, and `spec` ignores it."""

    spec: ScenarioSpec = field(default_factory=lambda: _EMPTY, compare=False)
    text: str = '{"position": {}, "steps": []}'

    @property
    def data(self) -> dict[str, Any]:
        """For writing a link or a file."""
        data: dict[str, Any] = json.loads(self.text)
        return data

    @property
    def checksum(self) -> int:
        return zlib.crc32(self.text.encode())

    @classmethod
    def changed_to(cls, club: Club, spec: ScenarioSpec) -> "Situation":
        """A title or a story would no longer be true of it."""
        limits.check_parts(spec)
        return cls.of(club, checked(ScenarioSpec, changed(spec, title=None, story=None, rules=())))

    @classmethod
    def of(cls, club: Club, spec: ScenarioSpec, written_for: GameSet | None = None) -> "Situation":
        """One that was `written_for` another set brings along what it needs of that."""
        scenario, _ = scenario_and_faults(spec, BENCH, written_for or club.box)
        return _standard(spec, scenario, club.box)

    @classmethod
    def read(
        cls, club: Club, document: Document, written_for: GameSet | None = None
    ) -> "Situation":
        """Leaves out what is not played, such as expectations."""
        spec = validated(ScenarioSpec, document)
        limits.check_parts(spec)
        scenario, _ = scenario_and_faults(spec, document, written_for or club.box)
        title, story = (t if t and t.text.it else None for t in (spec.title, spec.story))
        spec = changed(spec, title=title, story=story, what_if=None, question=None, goal=None)
        return _standard(changed(spec, steps=tuple(map(_bare, spec.steps))), scenario, club.box)


def _bare(step: StepSpec) -> StepSpec:
    then = tuple(changed(entry, expect=None) for entry in step.then)
    return changed(step, then=then, expect=None, say=None, role=None, clauses=())


def _standard(given: ScenarioSpec, scenario: Scenario, usual: GameSet) -> Situation:
    """Spells out what differs from the usual set and no more, so that equals have equal text."""
    designs, setup = scenario.designs, scenario.start.setup
    spec = changed(
        given,
        cards={
            card_id: card_spec(designs[card_id])
            for card_id in dict.fromkeys(cards_named(scenario, given.steps, given.cards))
            if designs[card_id] != usual.designs.get(card_id)
        },
        board=board_spec(setup.board) if setup.board != usual.setup.board else None,
        game=_what_differs(setup.game, usual.setup.game),
        dice=dice_spec(setup.dice) if setup.dice != usual.setup.dice else None,
    )
    data = spec.written() | {"cards": {id: card.written() for id, card in spec.cards.items()}}
    # Stored links and checksums fix this order, in which what was brought along comes last.
    order = (*given.stated(), "cards", "board", "dice", "game")
    parts = {key: data[key] for key in order if data.get(key)}
    return Situation(spec, json.dumps({"position": {}, "steps": [], **parts}))


def _what_differs(game: Game, usual: Game) -> GameSpec | None:
    whole = game_spec(game)
    parts = [part for part in GameSpec.model_fields if getattr(game, part) != getattr(usual, part)]
    return GameSpec(**{part: getattr(whole, part) for part in parts}) if parts else None


class Replay(Struct, frozen=True):
    """`steps` go as far as the situation can be played; the last may wait for a choice. `dropped`
    says that some moves cannot be made, after a change to the position or the readings, or
    that they go past a limit, which is then named in `excess`."""

    scenario: Scenario
    faults: tuple[Message, ...]
    steps: tuple[PlayedStep, ...] = ()
    dropped: bool = False
    excess: str | None = None

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.scenario.start

    @property
    def finished_steps(self) -> tuple[PlayedStep, ...]:
        return self.steps[:-1] if self.state.question else self.steps


@lru_cache(maxsize=256)
def replay(club: Club, situation: Situation) -> Replay:
    with limited(limits.PLAYING_EFFORT):
        return replay_with(situation.spec, BENCH, club.box)


def within_limits(club: Club, situation: Situation) -> Situation:
    """Raises whatever is wrong with it."""
    if excess := replay(club, situation).excess:
        raise limits.TooBigError(excess)
    return situation


def replay_with(spec: ScenarioSpec, document: Document, box: GameSet) -> Replay:
    scenario, faults = scenario_and_faults(spec, document, box)
    if faults:
        return Replay(scenario, tuple(fault for _, fault in faults))
    steps: list[PlayedStep] = []
    try:
        for played, fault in played_in_turn(Line(scenario.start, scenario.steps)):
            limits.check("at_hand", cards_at_hand(played.after))
            steps.append(played)
            if fault is not None:
                only_waits = fault.cause.key in _UNANSWERED and played.step is scenario.steps[-1]
                dropped = not only_waits or len(played.entries) < len(played.step.then)
                return Replay(scenario, (), tuple(steps), dropped)
    except TooMuchWorkError:
        return Replay(scenario, (), tuple(steps), True, "play")
    except limits.TooBigError:
        return Replay(scenario, (), tuple(steps), True, "at_hand")
    except InputError:
        return Replay(scenario, (), tuple(steps), dropped=True)
    return Replay(scenario, (), tuple(steps))
