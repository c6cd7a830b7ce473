"""What is on the bench: a scenario as plain data, which may be unfinished or even impossible."""

import json
import zlib
from functools import lru_cache
from typing import Any

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._files.cards import board_data, card_data
from lifitutor._files.documents import Document
from lifitutor._files.errors import InputError
from lifitutor._files.game_set import dice_data
from lifitutor._files.models import validated
from lifitutor._game.setup import GameSet
from lifitutor._game.state import State
from lifitutor._scenario.exporting import cards_named
from lifitutor._scenario.loading import scenario_and_faults
from lifitutor._scenario.model import Line, PlayedStep, Scenario
from lifitutor._scenario.runner import played_in_turn
from lifitutor._scenario.schema import ScenarioSpec
from lifitutor._words import Message

Data = dict[str, Any]

_NOT_PLAYED = ("expect", "say", "role", "clauses")
_ABOUT = ("title", "story", "rules")


class Situation(Struct, frozen=True):
    """Kept as JSON text, so that it is immutable and can be a cache's key."""

    text: str = '{"position": {}, "steps": []}'

    @property
    def data(self) -> Data:
        """A copy that may be changed, and given to `changed_to`."""
        data: Data = json.loads(self.text)
        return data

    @property
    def checksum(self) -> int:
        return zlib.crc32(self.text.encode())

    @classmethod
    def changed_to(cls, club: Club, data: Data) -> "Situation":
        """A title or a story would no longer be true of it."""
        return cls.read(club, Document("bench", {k: v for k, v in data.items() if k not in _ABOUT}))

    @classmethod
    def read(
        cls, club: Club, document: Document, written_for: GameSet | None = None
    ) -> "Situation":
        """The scenario in one standard form, less its expectations and what it repeats of the
        club's set, so that equal situations have equal text. One that was `written_for` another
        set brings along what it needs of that."""
        usual = club.box
        scenario, _ = scenario_and_faults(document, written_for or usual)
        spec = validated(ScenarioSpec, document)
        data = spec.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        for line in (line for step in data["steps"] for line in (step, *step.get("then", ()))):
            for key in _NOT_PLAYED:
                line.pop(key, None)
            if len(line.get("target", ())) == 1:
                line["target"] = line["target"][0]
        for unplayed in ("question", "goal", "what_if"):
            data.pop(unplayed, None)
        designs, board = scenario.designs, scenario.start.setup.board
        data["cards"] = {
            card_id: card_data(designs[card_id])
            for card_id in cards_named(data, scenario)
            if designs[card_id] != usual.designs.get(card_id)
        }
        data["board"] = board_data(board) if board != usual.setup.board else None
        dice = scenario.start.setup.dice
        data["dice"] = dice_data(dice) if dice != usual.setup.dice else None
        given = {key: value for key, value in data.items() if value}
        return cls(json.dumps({"position": {}, "steps": [], **given}))


class Replay(Struct, frozen=True):
    """`steps` go as far as the situation can be played; the last may wait for a choice. `dropped`
    says that some moves cannot be made, after a change to the position or the readings."""

    scenario: Scenario
    faults: tuple[Message, ...]
    steps: tuple[PlayedStep, ...] = ()
    dropped: bool = False

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.scenario.start

    @property
    def finished_steps(self) -> tuple[PlayedStep, ...]:
        return self.steps[:-1] if self.state.question else self.steps


@lru_cache(maxsize=256)
def replay(club: Club, situation: Situation) -> Replay:
    return replay_with(situation, club.box)


def replay_with(situation: Situation, box: GameSet) -> Replay:
    scenario, faults = scenario_and_faults(Document("bench", situation.data), box)
    if faults:
        return Replay(scenario, tuple(fault for _, fault in faults))
    steps: list[PlayedStep] = []
    try:
        for played, fault in played_in_turn(Line(scenario.start, scenario.steps)):
            steps.append(played)
            if fault is not None:
                only_waits = (
                    fault.cause.key == "file-unanswered" and played.step is scenario.steps[-1]
                )
                dropped = not only_waits or len(played.entries) < len(played.step.then)
                return Replay(scenario, (), tuple(steps), dropped)
    except InputError:
        return Replay(scenario, (), tuple(steps), dropped=True)
    return Replay(scenario, (), tuple(steps))
