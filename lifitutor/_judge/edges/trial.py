"""One move on a small table, played with whatever choices it asks for."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import astuple

from lifitutor._engine import attempt, default_answer, possible_answers
from lifitutor._engine.asking import CHANCE
from lifitutor._files.documents import Document
from lifitutor._files.errors import InputError
from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Card, Design
from lifitutor._game.events import Event, Verdict
from lifitutor._game.phases import Phase
from lifitutor._game.setup import GameSet
from lifitutor._game.sides import RED, Side
from lifitutor._game.state import State
from lifitutor._game.tasks import DeedSort, Window
from lifitutor._game.values import replace
from lifitutor._judge.disputes.facts import supposed
from lifitutor._play.rolling import rolled
from lifitutor._scenario.loading import scenario_of
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.runner import run_scenario
from lifitutor._scenario.scripting import offered_from_hand
from lifitutor._scenario.writing import entry_for
from lifitutor.actions import Action, Activate

Data = dict[str, Any]
Zone = Literal["hand", "deck", "grave", "field", "traps", "lasting"]

_SPARES = 8  # of each suit
_MOST_ATTEMPTS, _MOST_ANSWERS = 80, 40


class Piece(Struct, frozen=True):
    """`number` is its square, or a lasting card's chips."""

    card: Card
    zone: Zone
    number: int | None = None


class Trial(Struct, frozen=True):
    """The `answers` are tried in turn, from the first announcement or the one that they await. A
    choice falls on the `subject` where it can, and else on a card that is no spare."""

    pieces: tuple[Piece, ...]
    move: Action
    answers: tuple[Activate, ...] = ()
    awaits: DeedSort | None = None
    subject: Card | None = None
    turn: Side = RED
    phase: Phase = Phase.PLAY

    @property
    def cards(self) -> tuple[str, ...]:
        """Less the spares, in the order in which they were put down."""
        return tuple(dict.fromkeys(p.card.id for p in self.pieces if not is_spare(p.card)))

    @property
    def destroys_with_a_spare(self) -> bool:
        """The club may have a card of its own for that, which makes the better example."""
        return any(each.card.id == spare_destroyer().id for each in self.pieces)

    @property
    def named(self) -> set[Card]:
        """By its move and its answers."""
        parts = [part for each in (self.move, *self.answers) for part in astuple(each)]
        listed = [each for part in parts if type(part) is tuple for each in part]
        return {each for each in (*parts, *listed) if type(each) is Card}


@cache
def spare(number: int, *, is_prophecy: bool) -> Design:
    """A card that only makes up the numbers."""
    if is_prophecy:
        return supposed("spare_prophecy", Kind.PROPHECY, "draw 1 prophecy", number)
    return supposed("spare_mercenary", Kind.NORMAL, number=number)


@cache
def spare_destroyer() -> Design:
    return supposed("spare_prophecy", Kind.PROPHECY, "destroy 1 mercenary", _SPARES + 1)


def is_spare(card: Design) -> bool:
    return card.id in _spares()


@cache
def _spares() -> dict[str, Design]:
    made = (spare(n, is_prophecy=each) for n in range(_SPARES + 1) for each in (False, True))
    return {design.id: design for design in (*made, spare_destroyer())}


def box_for(trial: Trial, box: GameSet) -> GameSet:
    return replace(box, designs={p.card.id: _design(p.card, box) for p in trial.pieces})


def _design(card: Card, box: GameSet) -> Design:
    return _spares().get(card.id) or box.designs[card.id]


def start_of(trial: Trial, box: GameSet) -> State | None:
    """None if the position cannot be."""
    try:
        return scenario_of(Document("edge", _data(trial, [])), box=box_for(trial, box)).start
    except InputError:
        return None


def played(trial: Trial, box: GameSet) -> tuple[Data, PlayedStep] | None:
    """As a scenario, and its one step. None if it cannot be played so."""
    if (start := start_of(trial, box)) is None:
        return None
    move, *entries = (written for written, _ in attempts(trial, start) if written)
    if sum("play" in entry or "power" in entry for entry in entries) < len(trial.answers):
        return None
    data = _data(trial, [move | ({"then": entries} if entries else {})])
    try:
        [step] = run_scenario(scenario_of(Document("edge", data), box=box_for(trial, box)))
    except InputError:
        return None
    return data, step


def attempts(trial: Trial, state: State) -> Iterator[tuple[Data | None, tuple[Event, ...]]]:
    """Each as a scenario writes it, unless it goes without saying, and with its events."""
    action: Action | None = trial.move
    answers, chance = list(trial.answers), Random(0)
    for _ in range(_MOST_ATTEMPTS):
        question, is_written = state.question, True
        if action is not None:
            pass
        elif question is None:
            return
        elif (
            answers and isinstance(question, Window) and trial.awaits in (None, question.deed.sort)
        ):
            aim = question.deed.serial if trial.awaits else None
            action = replace(answers.pop(0), against=aim)
        elif not offered_from_hand(state) and (action := default_answer(state)):
            is_written = False
        elif (action := _choice(trial, state)) is None:
            return
        elif isinstance(question, CHANCE):
            action = rolled(action, state, chance)
        outcome = attempt(state, action)
        yield entry_for(action, state, trial.turn).written() if is_written else None, outcome.events
        if outcome.verdict is Verdict.REFUSED and not isinstance(question, Window):
            return
        state, action = outcome.state, None


def _choice(trial: Trial, state: State) -> Action | None:
    def liking(choice: Action) -> int:
        cards = getattr(choice, "cards", ())
        if any(each.card in cards for each in trial.answers):
            return -1
        return 2 if trial.subject in cards else not all(map(is_spare, cards))

    return max(islice(possible_answers(state), _MOST_ANSWERS), key=liking, default=None)


def _data(trial: Trial, steps: list[Data]) -> Data:
    position: Data = {"turn": trial.turn.value, "phase": trial.phase.value}
    for piece in trial.pieces:
        side = position.setdefault(piece.card.owner.value, {})
        if piece.zone in ("hand", "deck", "grave"):
            side.setdefault(piece.zone, []).append(piece.card.id)
        else:
            side.setdefault(piece.zone, {})[piece.card.id] = piece.number
    return {"position": position, "steps": steps}
