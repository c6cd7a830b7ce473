"""The edge cases, and the scenarios that show each reading and each assumption."""

import pytest

from lifitutor._game.assumptions import ASSUMPTIONS
from lifitutor._game.readings import READINGS
from lifitutor._scenario.certainty import certainty_of
from lifitutor._scenario.expectations import mismatches
from lifitutor._scenario.lessons import SCENARIOS
from lifitutor._scenario.loading import load_scenario
from lifitutor._scenario.results import same_result
from lifitutor._scenario.runner import run_scenario
from tests.rule_numbers import FIRST_RULES

EDGE_CASES = sorted((SCENARIOS / "edge").glob("*.yaml"))
OF_READINGS = sorted((SCENARIOS / "readings").glob("*.yaml"))
OF_ASSUMPTIONS = sorted((SCENARIOS / "assumptions").glob("*.yaml"))
OPTIONS = [(reading.id, option) for reading in READINGS.values() for option in reading.options[1:]]

# A scenario gives its own position and board, so no step of it rests on these.
PREMISES = ("setup", "board")


def for_each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}/{p.stem}")


def last_step(path, readings=None):
    return run_scenario(load_scenario(path, readings))[-1]


@for_each(EDGE_CASES + OF_READINGS + OF_ASSUMPTIONS)
def test_every_step_has_an_expectation_and_meets_it(path):
    scenario = load_scenario(path)
    for played in run_scenario(scenario):
        assert played.step.spec.expect
        assert [fault.say("en") for fault in mismatches(played)] == []


@for_each(EDGE_CASES + OF_READINGS + OF_ASSUMPTIONS)
def test_a_scenario_names_its_rules_and_has_a_title_in_each_language(path):
    scenario = load_scenario(path)
    assert scenario.rules
    assert scenario.title.it != scenario.title.en


def test_there_are_at_least_forty_edge_cases():
    assert len(EDGE_CASES) >= 40


def test_each_of_the_first_rules_is_in_some_edge_case():
    assert {rule for path in EDGE_CASES for rule in load_scenario(path).rules} >= set(FIRST_RULES)


@for_each(EDGE_CASES)
def test_an_edge_case_is_a_short_question_with_a_story(path):
    scenario = load_scenario(path)
    assert scenario.title.it.endswith("?")
    assert scenario.title.en.endswith("?")
    assert scenario.story.it != scenario.story.en
    assert len(scenario.steps) <= 4


@for_each(EDGE_CASES)
def test_an_edge_case_cites_two_or_more_of_its_rules(path):
    scenario = load_scenario(path)
    cited = {rule for played in run_scenario(scenario) for rule in played.rules}
    assert len(cited & set(scenario.rules)) >= 2


def test_each_option_but_the_default_has_one_scenario():
    assert {path.stem for path in OF_READINGS} == {".".join(pair) for pair in OPTIONS}


@pytest.mark.parametrize(("reading", "option"), OPTIONS)
def test_an_option_ends_differently_from_the_default_and_the_step_says_so(reading, option):
    path = SCENARIOS / "readings" / f"{reading}.{option}.yaml"
    switched = last_step(path)
    default = last_step(path, {reading: READINGS[reading].options[0]})
    assert getattr(switched.before.setup.readings, reading) == option
    assert not same_result(switched, default)
    assert reading in certainty_of(switched).depends_on
    assert reading in certainty_of(default).depends_on


def test_each_assumption_has_one_scenario():
    assert {path.stem for path in OF_ASSUMPTIONS} == set(ASSUMPTIONS)


@for_each([path for path in OF_ASSUMPTIONS if path.stem not in PREMISES])
def test_an_assumption_decides_the_last_step_of_its_scenario(path):
    assert path.stem in certainty_of(last_step(path)).assumes
