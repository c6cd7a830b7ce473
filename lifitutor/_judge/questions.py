"""The smallest bundled scenario that shows each open point. Its last step is the one to look at."""

from functools import cache
from typing import NamedTuple

from msgspec import Struct

from lifitutor._files.switches import option_in_use
from lifitutor._game.readings import READINGS
from lifitutor._scenario.certainty import Alternative
from lifitutor._scenario.lessons import SCENARIOS
from lifitutor._scenario.loading import load_scenario
from lifitutor._scenario.model import PlayedStep, Scenario
from lifitutor._scenario.runner import play_as_far_as_possible, run_scenario, with_aims
from lifitutor._scenario.switching import under
from lifitutor._words import Text


class Example(Struct, frozen=True):
    """`case` names its file under scenarios/."""

    case: str
    title: Text
    steps: tuple[PlayedStep, ...]


class Contrast(NamedTuple):
    """An example's last step under the usual option of a reading, and under another."""

    usual: Alternative
    other: Alternative


@cache
def _example(case: str) -> Example:
    return example_in(case, load_scenario(SCENARIOS / f"{case}.yaml"))


def example_in(case: str, scenario: Scenario) -> Example:
    return Example(case, scenario.title, run_scenario(scenario))


def assumption_example(assumption: str) -> Example:
    return _example(f"assumptions/{assumption}")


def reading_examples(reading: str) -> list[Example]:
    """One for each option but the usual one."""
    return [_example(f"readings/{reading}.{option}") for option in READINGS[reading].options[1:]]


def contrast_in(example: Example, reading: str) -> Contrast:
    last, usual = example.steps[-1], READINGS[reading].options[0]
    played, fault = play_as_far_as_possible(with_aims(last), under(last.before, reading, usual))
    return Contrast(
        Alternative(reading, usual, played, whole=fault is None),
        Alternative(reading, option_in_use(last.before.setup, reading), last, whole=True),
    )
