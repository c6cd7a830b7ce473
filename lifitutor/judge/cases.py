"""Situations that come ready: the lessons, the edge cases, and a judge's own files."""

from functools import cache

from msgspec import Struct

from lifitutor.files.documents import Document
from lifitutor.files.errors import quoted
from lifitutor.judge.situation import Situation
from lifitutor.scenario.lessons import SCENARIOS, lesson
from lifitutor.scenario.loading import load_scenario, scenario_of
from lifitutor.scenario.runner import run_scenario
from lifitutor.words import ExplainedError, Text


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


def bundled_case(name: str) -> Situation:
    """A file in a folder of scenarios/, such as `edge/some-case`."""
    for path in SCENARIOS.glob("*/*.yaml"):
        if f"{path.parent.name}/{path.stem}" == name:
            return Situation.read(Document.read(path))
    raise ExplainedError("judge-no-such-case", name=quoted(name))


def lesson_after(rule: int, steps: int) -> Situation:
    data = Situation.read(lesson(rule).document).data
    del data["steps"][steps:]
    return Situation.read(Document("lesson", data | {"story": None}))


def uploaded(content: bytes, name: str) -> Situation:
    """Only a file that can be played to its end is taken."""
    document = Document.parse(content, quoted(name))
    run_scenario(scenario_of(document))
    return Situation.read(document)
