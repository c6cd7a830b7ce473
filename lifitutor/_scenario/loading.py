"""Reads a scenario file, and checks all of it that can be checked without playing it."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from lifitutor._files.board import board_of
from lifitutor._files.cards import designs_of
from lifitutor._files.documents import Document, Route
from lifitutor._files.errors import Place
from lifitutor._files.game import check_can_be_won, game_of
from lifitutor._files.game_set import starter_designs, starter_setup
from lifitutor._files.models import validated
from lifitutor._files.switches import switched
from lifitutor._game.cards import Design
from lifitutor._game.rules import RULES
from lifitutor._game.setup import GameSet, Setup
from lifitutor._game.values import replace
from lifitutor._scenario.model import Entry, Scenario, Step
from lifitutor._scenario.position_faults import Fault, position_faults, unknown_cards
from lifitutor._scenario.positions import state_of
from lifitutor._scenario.schema import ENTRY_VERBS, STEP_VERBS, ScenarioSpec, StepSpec
from lifitutor._words import Text

_UNDRAWABLE = ("file-unknown-card", "position-off-board")


def load_scenario(path: str | PathLike[str], readings: Mapping[str, str] | None = None) -> Scenario:
    """The scenario in a file. `readings` take the place of those that the file sets."""
    return scenario_of(Document.read(Path(path)), readings)


def scenario_of(
    document: Document, readings: Mapping[str, str] | None = None, box: GameSet | None = None
) -> Scenario:
    """`box` has the cards and the board that the scenario does not give; else the starters do."""
    scenario, faults = scenario_and_faults(validated(ScenarioSpec, document), document, box)
    _raise_first(faults, document, ("position",))
    # The position was possible as written; other readings apply from there on.
    setup = scenario.start.setup
    for switch, option in (readings or {}).items():
        setup = switched(setup, switch, option, Place("readings"))
    return replace(scenario, start=replace(scenario.start, setup=setup))


def scenario_and_faults(
    spec: ScenarioSpec, document: Document, box: GameSet | None
) -> tuple[Scenario, list[Fault]]:
    """Lets through a position that is impossible, as long as it can be drawn. The document
    only says where a fault is."""
    setup, designs = _table_of(spec, document, box)
    _check_rules(spec, setup, document)
    faults = position_faults(spec.position, setup, designs)
    _raise_first([f for f in faults if f[1].key in _UNDRAWABLE], document, ("position",))
    stem = Path(document.name).stem
    scenario = Scenario(
        title=spec.title.text if spec.title else Text(stem, stem),
        story=spec.story.text if spec.story else None,
        rules=spec.rules,
        start=state_of(spec.position, setup, designs),
        steps=tuple(_step(step, index, document, designs) for index, step in enumerate(spec.steps)),
        designs=designs,
        document=document,
        question=spec.question,
        goal=spec.goal,
    )
    for index, choice in enumerate(spec.question.choices if spec.question else ()):
        route = ("question", "choices", index, "claim")
        _raise_first(unknown_cards(choice.claim, designs), document, route)
    return scenario, faults


def _table_of(
    spec: ScenarioSpec, document: Document, box: GameSet | None
) -> tuple[Setup, Mapping[str, Design]]:
    """The box, with the scenario's own readings, board, dice and cards."""
    setup = box.setup if box else starter_setup()
    for switch, option in spec.readings.items():
        setup = switched(setup, switch, option, document.place("readings", switch))
    board = board_of(spec.board, document, setup.board) if spec.board else setup.board
    if spec.game:
        setup = setup.playing(game_of(spec.game, document, setup.game))
    if spec.game and spec.game.victory:
        check_can_be_won(setup.game, board, document)
    own = designs_of(spec.cards, document, ("cards",))
    # A ChainMap only ever writes to its first mapping.
    designs = box.designs | own if box else ChainMap(own, starter_designs())  # type: ignore[arg-type]
    return replace(setup, board=board, dice=spec.dice.dice if spec.dice else setup.dice), designs


def _check_rules(spec: ScenarioSpec, setup: Setup, document: Document) -> None:
    """That each rule which it names is one of the 42, or of its game."""
    named: list[tuple[Route, tuple[int, ...]]] = [(("rules",), spec.rules)]
    for index, step in enumerate(spec.steps):
        if expect := step.expect:
            named.append((("steps", index, "expect"), expect.rules + expect.not_rules))
        named += [
            (("steps", index, "then", at, "expect"), entry.expect.rules)
            for at, entry in enumerate(step.then)
            if entry.expect
        ]
    for route, numbers in named:
        for number in numbers:
            if number not in RULES and setup.game.text_of(number) is None:
                told = {"rule": str(number), "last": RULES[-1]}
                raise document.place(*route).error("file-no-such-rule", **told)


def _raise_first(faults: Iterable[Fault], document: Document, within: Route) -> None:
    for route, cause in faults:
        raise document.place(*within, *route).blamed_for(cause)


def _step(spec: StepSpec, index: int, document: Document, designs: Mapping[str, Design]) -> Step:
    route = ("steps", index)
    if spec.expect:
        _raise_first(unknown_cards(spec.expect, designs), document, (*route, "expect"))
    then = tuple(
        Entry(document, (*route, "then", number), designs, entry.verb_among(ENTRY_VERBS), entry)
        for number, entry in enumerate(spec.then)
    )
    verb, say = spec.verb_among(STEP_VERBS), spec.say.text if spec.say else None
    return Step(document, route, designs, verb, spec, then, say, spec.role, spec.clauses)
