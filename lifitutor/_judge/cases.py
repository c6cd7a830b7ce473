"""Situations that come ready: the lessons, the edge cases, and a judge's own files."""

from contextlib import suppress
from functools import cache

from msgspec import Struct

from lifitutor._club.active import active_club, cached_per_club
from lifitutor._files.documents import Document
from lifitutor._files.errors import InputError, quoted
from lifitutor._files.game_set import starter_set
from lifitutor._judge.situation import Situation
from lifitutor._scenario.lessons import SCENARIOS, lesson
from lifitutor._scenario.loading import load_scenario, scenario_of
from lifitutor._words import ExplainedError, Text


class Case(Struct, frozen=True):
    name: str
    title: Text
    rules: tuple[int, ...]


@cache
def edge_cases() -> tuple[Case, ...]:
    paths = (SCENARIOS / "edge").glob("*.yaml")
    scenarios = {f"edge/{path.stem}": load_scenario(path) for path in paths}
    cases = [Case(name, scenario.title, scenario.rules) for name, scenario in scenarios.items()]
    return tuple(sorted(cases, key=lambda case: (case.rules, case.name)))


@cached_per_club(1)
def club_scenarios() -> tuple[Case, ...]:
    """One that cannot be read is listed all the same: opening it says what is wrong."""
    club, cases = active_club(), []
    for path in club.scenario_files:
        case = Case(f"club/{path.stem}", Text(path.stem, path.stem), ())
        with suppress(InputError):
            scenario = scenario_of(Document.read(path), box=club.box)
            case = Case(case.name, scenario.title, scenario.rules)
        cases.append(case)
    return tuple(cases)


def bundled_case(name: str) -> Situation:
    """A file in a folder of scenarios/, such as `edge/some-case`, or one of the club's."""
    for path in active_club().scenario_files:
        if f"club/{path.stem}" == name:
            return Situation.read(Document.read(path))
    for path in SCENARIOS.glob("*/*.yaml"):
        if f"{path.parent.name}/{path.stem}" == name:
            return Situation.read(Document.read(path), starter_set())
    raise ExplainedError("judge-no-such-case", name=quoted(name))


def lesson_after(rule: int, steps: int) -> Situation:
    data = Situation.read(lesson(rule).document, starter_set()).data
    del data["steps"][steps:]
    return Situation.read(Document("lesson", data | {"story": None}))
