"""The bundled lessons, one for each rule."""

from functools import cache
from pathlib import Path

from lifitutor._files.bundled import BUNDLED
from lifitutor._game.rules import RULES
from lifitutor._scenario.loading import load_scenario
from lifitutor._scenario.model import Scenario
from lifitutor._words import ExplainedError

SCENARIOS = BUNDLED / "scenarios"


def lesson_file(rule: int) -> Path:
    for path in SCENARIOS.glob(f"{rule:02}-*.yaml") if rule in RULES else ():
        return path
    raise ExplainedError("file-no-such-rule", rule=str(rule), last=RULES[-1])


@cache
def lesson(rule: int) -> Scenario:
    """The bundled scenario that teaches this rule."""
    return load_scenario(lesson_file(rule))
