"""Situations that come ready: the lessons, the edge cases, and a judge's own files."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache

from msgspec import Struct

from lifitutor._ahead import worked_out_ahead
from lifitutor._club.model import Club
from lifitutor._files.changing import changed
from lifitutor._files.documents import Document
from lifitutor._files.errors import InputError, quoted
from lifitutor._files.game_set import starter_set
from lifitutor._game.game import Game
from lifitutor._game.rules import RULES
from lifitutor._game.setup import GameSet
from lifitutor._game.values import replace
from lifitutor._judge.situation import Situation, replay
from lifitutor._scenario.lessons import SCENARIOS
from lifitutor._scenario.loading import load_scenario, scenario_of
from lifitutor._scenario.model import Scenario
from lifitutor._words import ExplainedError, Text

_MOST_NEAR = 3


class Case(Struct, frozen=True):
    name: str
    title: Text
    rules: tuple[int, ...]


@cache
@worked_out_ahead
def edge_cases() -> tuple[Case, ...]:
    paths = (SCENARIOS / "edge").glob("*.yaml")
    scenarios = {f"edge/{path.stem}": load_scenario(path) for path in paths}
    cases = [Case(name, scenario.title, scenario.rules) for name, scenario in scenarios.items()]
    return tuple(sorted(cases, key=lambda case: (case.rules, case.name)))


def edge_cases_near(rules: Sequence[int]) -> list[Case]:
    """Those about the first of the rules, with the ones that have most of the others first."""
    near = [case for case in edge_cases() if rules and rules[0] in case.rules]
    return sorted(near, key=lambda case: -len({*case.rules} & {*rules}))[:_MOST_NEAR]


@lru_cache(maxsize=1)
def club_scenarios(club: Club) -> tuple[Case, ...]:
    """One that cannot be read is listed all the same: opening it says what is wrong."""
    cases = []
    for path in club.scenario_files:
        case = Case(f"club/{path.stem}", Text(path.stem, path.stem), ())
        with suppress(InputError):
            scenario = scenario_of(Document.read(path), box=club.box)
            case = Case(case.name, scenario.title, scenario.rules)
        cases.append(case)
    return tuple(cases)


def bundled_case(club: Club, name: str) -> Situation:
    """A file in a folder of scenarios/, such as `edge/some-case`, or one of the club's."""
    for path in club.scenario_files:
        if f"club/{path.stem}" == name:
            return Situation.read(club, Document.read(path))
    for path in SCENARIOS.glob("*/*.yaml"):
        if f"{path.parent.name}/{path.stem}" == name:
            return _bundled(club, Document.read(path), starter_set())
    raise ExplainedError("judge-no-such-case", name=quoted(name))


def lesson_after(club: Club, lesson: Scenario, steps: int) -> Situation:
    """The lesson as it is told at this club, which may be on the club's own cards and board."""
    box = GameSet(lesson.start.setup, dict(lesson.designs), starter_set().decks)
    spec = _bundled(club, lesson.document, box).spec
    return Situation.of(club, changed(spec, steps=spec.steps[:steps], story=None))


def _bundled(club: Club, document: Document, starter: GameSet) -> Situation:
    """In as much of the club's game as leaves its story true. A rewording always comes along."""
    theirs, limit = club.box.setup.game, starter.setup.game.hand_limit
    ours = Game(limit, rules=tuple(rule for rule in theirs.rules if rule.number in RULES))

    def told_in(game: Game) -> tuple[Situation, object]:
        box = replace(starter, setup=starter.setup.playing(game))
        situation = Situation.read(club, document, box)
        played = replay(club, situation)
        return situation, [(e.key, e.args) for step in played.steps for e in step.events]

    as_written, story = told_in(ours)
    for game in dict.fromkeys([theirs, Game(limit, rules=theirs.rules)]):
        if game != ours and (tried := told_in(game))[1] == story:
            return tried[0]
    return as_written
