"""A scenario that has been played, as a file that expects what happened."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from lifitutor._files.board import board_spec
from lifitutor._files.cards import card_spec
from lifitutor._files.game_set import dice_spec, starter_setup
from lifitutor._files.models import FORMAT, Model
from lifitutor._files.yaml_text import as_yaml
from lifitutor._game.sides import Side
from lifitutor._scenario.model import PlayedStep, Scenario
from lifitutor._scenario.positions import position_of

Data = dict[str, Any]

# Cards times steps. With more, a long game's file would be too large to be read back.
_MOST_EXPECTED = 3_000


def file_expecting(data: Data, scenario: Scenario, steps: Sequence[PlayedStep]) -> str:
    """`data` is the scenario as plain data, and `steps` its first steps as played. The file spells
    out its cards, its board and any dice of its own, so that it plays the same anywhere."""
    start, designs, dice = scenario.start, scenario.designs, scenario.start.setup.dice
    named = cards_named(scenario, [data["steps"], data.get("what_if")], data.get("cards", ()))
    file = {
        "format": FORMAT,
        "title": data.get("title"),
        "story": data.get("story"),
        "rules": data.get("rules", sorted({rule for step in steps for rule in step.rules})),
        "readings": data.get("readings"),
        "board": board_spec(start.setup.board).written(),
        "game": data.get("game"),
        "dice": dice_spec(dice).written()
        if "dice" in data or dice != starter_setup().dice
        else None,
        "cards": {id: card_spec(designs[id]).written() for id in named},
        "position": data["position"],
        "question": data.get("question"),
    }
    cards = sum(len(start.cards_of(side)) for side in Side)
    first_table = len(steps) - max(_MOST_EXPECTED // max(cards, 20), 1)
    written = [
        _expecting(line, step, with_table=index >= first_table)
        for index, (line, step) in enumerate(zip(data["steps"], steps, strict=False))
    ]
    lines = {"steps": written} | ({"what_if": data["what_if"]} if "what_if" in data else {})
    return as_yaml({key: value for key, value in file.items() if value} | lines)


def cards_named(scenario: Scenario, steps: object, defined: Iterable[str]) -> list[str]:
    """The ids of the cards that are on the table, in a step, or defined by the scenario."""
    named = [card.id for side in Side for card in scenario.start.cards_of(side)]
    return [*named, *(word for word in _words(steps) if word in scenario.designs), *defined]


def _words(part: object) -> Iterator[str]:
    if isinstance(part, Model):
        part = vars(part)
    if isinstance(part, str):
        yield part.removeprefix("red.").removeprefix("blue.")
    elif isinstance(part, dict | list | tuple):
        for value in filter(None, part.values() if isinstance(part, dict) else part):
            yield from _words(value)


def _expecting(line: Data, played: PlayedStep, *, with_table: bool) -> Data:
    expect: Data = {"verdict": played.verdict.value, "rules": sorted(played.rules)}
    if with_table:
        before, after = position_of(played.before), position_of(played.after)
        expect |= after
        for side in ("red", "blue"):
            expect[side] = {k: v for k, v in after[side].items() if v or before[side][k]}
    then = [
        entry | {"expect": {"verdict": made.verdict.value}}
        for entry, made in zip(line.get("then", []), played.entries, strict=False)
    ]
    own = {key: value for key, value in line.items() if key != "then"}
    return own | ({"then": then} if then else {}) | {"expect": expect}
