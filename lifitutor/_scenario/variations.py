"""A scenario with one thing changed: a card, where a piece stands, or what the dice show."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from itertools import combinations_with_replacement, islice
from typing import Any

from lifitutor._files.documents import Document
from lifitutor._files.errors import hint, quoted
from lifitutor._files.models import validated
from lifitutor._game.cards import Card
from lifitutor._game.lifi import Face
from lifitutor._game.setup import GameSet
from lifitutor._game.sides import Side
from lifitutor._scenario.loading import scenario_of
from lifitutor._scenario.model import Scenario
from lifitutor._scenario.schema import ScenarioSpec
from lifitutor._words import ExplainedError

Data = dict[str, Any]

MOST_THROWS = 2_000
_UNPLAYED = ("expect", "say", "role", "clauses")
_NAMING_NO_CARD = ("by", "throw", "use", "reroll", "result", "copy", "multiply", "draw", "lifi")
_OF_CHANCE = ("dice", "roll", "throw")


class Variations:
    """Each comes as data, which `scenario` may refuse."""

    def __init__(self, scenario: Scenario) -> None:
        self._given = scenario
        written = validated(ScenarioSpec, scenario.document).written()
        self._data = {"position": written.get("position", {}), "steps": _bare(written["steps"])}

    def scenario(self, data: Data) -> Scenario:
        box = GameSet(self._given.start.setup, dict(self._given.designs), ((), ()))
        return scenario_of(Document(self._given.document.name, data), box=box)

    def of_card(self, name: str, among: Iterable[str] | None) -> Iterator[tuple[str, Data]]:
        """By default, with every card of its suit that is not on the table."""
        card, designs = self._card(name), self._given.designs
        taken = {each.id for each in self._cards()}
        usual = (id for id, each in designs.items() if each.suit is card.suit and id not in taken)
        for id in usual if among is None else among:
            if id not in designs:
                raise ExplainedError("file-unknown-card", card=quoted(id), hint=hint(id, designs))
            data, side = deepcopy(self._data), card.owner.value
            names = {repr(card): f"{side}.{id}"}
            is_alone = sum(each.id == card.id for each in self._cards()) == 1
            data["position"][side] = _renamed(data["position"][side], {card.id: id})
            if is_alone:
                data = _renamed(data, names | {card.id: id})
            else:  # a bare name is the card of whoever moves
                data["steps"] = [self._renamed_for(card, id, step) for step in data["steps"]]
            yield id, data

    def _renamed_for(self, card: Card, id: str, move: Data) -> Data:
        names = {repr(card): f"{card.owner}.{id}"}
        is_theirs = move.get("by", self._given.start.turn) == card.owner
        own = {key: part for key, part in move.items() if key != "then"}
        then = [self._renamed_for(card, id, entry) for entry in move.get("then", ())]
        renamed: Data = _renamed(own, names | ({card.id: id} if is_theirs else {}))
        return renamed | ({"then": then} if then else {})

    def of_square(self, name: str) -> Iterator[tuple[int, Data]]:
        card, start = self._card(name), self._given.start
        stands = next((each for each in start.field + start.traps if each.card.home == card), None)
        if stands is None:
            raise ExplainedError("python-not-on-a-square", card=quoted(name))
        for square in range(1, start.setup.board.squares + 1):
            if square != stands.square:
                data, zone = deepcopy(self._data), "traps" if card.is_prophecy else "field"
                data["position"][card.owner.value][zone][card.id] = square
                yield square, data

    def of_dice(self, step: int | None) -> Iterator[tuple[tuple[int | str, ...], Data]]:
        """Those of that step, from 1, or else of the last that has any. Their order is left out."""
        steps = self._data["steps"]
        having = [at for at, each in enumerate(steps, start=1) if _chance_in(each)]
        if not having or step not in (None, *having):
            raise ExplainedError("python-no-dice", step=step or 0)
        at = (step or having[-1]) - 1
        move, key = _chance_in(steps[at])[0]
        dice, shown = self._given.start.setup.dice, move[key]
        faces = [face.value for face in Face if any(face in die for die in dice.lifi)]
        sides: list[Any] = faces if key == "throw" else list(range(1, max(dice.numbered) + 1))
        throws = list(islice(combinations_with_replacement(sides, len(shown)), MOST_THROWS + 1))
        if len(throws) > MOST_THROWS:
            raise ExplainedError("python-too-many-throws", most=MOST_THROWS)
        for throw in (each for each in throws if sorted(each) != sorted(shown)):
            data = deepcopy(self._data)
            _chance_in(data["steps"][at])[0][0][key] = list(throw)
            yield throw, data

    def _cards(self) -> list[Card]:
        return [card.home for side in Side for card in self._given.start.cards_of(side)]

    def _card(self, name: str) -> Card:
        found = [card for card in self._cards() if name in (card.id, repr(card))]
        if len(found) > 1:
            raise ExplainedError("file-whose-card", card=name)
        if not found:
            suggestion = hint(name, (card.id for card in self._cards()))
            raise ExplainedError("python-not-on-the-table", card=quoted(name), hint=suggestion)
        return found[0]


def _bare(moves: list[Data]) -> list[Data]:
    kept = [{key: part for key, part in move.items() if key not in _UNPLAYED} for move in moves]
    return [move | ({"then": _bare(move["then"])} if "then" in move else {}) for move in kept]


def _chance_in(step: Data) -> list[tuple[Data, str]]:
    return [(m, key) for m in (step, *step.get("then", ())) for key in _OF_CHANCE if key in m]


def _renamed(part: Any, names: dict[str, str], *, in_a_zone: bool = False) -> Any:
    if isinstance(part, dict):
        return {
            names.get(key, key) if in_a_zone else key: value
            if key in _NAMING_NO_CARD and not in_a_zone
            else _renamed(value, names, in_a_zone=key in ("field", "traps", "lasting", "attached"))
            for key, value in part.items()
        }
    if isinstance(part, list):
        return [_renamed(each, names) for each in part]
    return names.get(part, part) if isinstance(part, str) else part
