"""The worked scenarios go as they expect, in the words on record."""

import pytest

from lifitutor import run_scenario
from lifitutor._engine import attempt
from lifitutor._scenario.expectations import mismatches
from tests.engine.records import AS_USUAL, FOLDERS, recorded, scenarios, transcript
from tests.random_play.laws import LAWS

# A bundled scenario that is new has its own expectations, and needs no record yet.
ON_RECORD = [
    (group, name)
    for group, named in scenarios().items()
    for name in named
    if name in recorded(group) or group not in FOLDERS
]


@pytest.mark.parametrize(("group", "name"), ON_RECORD)
def test_a_scenario_goes_as_it_expects_and_is_told_as_on_record(group, name):
    played = run_scenario(scenarios()[group][name])
    if not name.endswith(AS_USUAL):
        assert [str(fault) for step in played for fault in mismatches(step)] == []
    assert transcript(played) == recorded(group).get(name), "see tests/engine/records.py"


@pytest.mark.parametrize(("group", "name"), ON_RECORD)
def test_a_scenario_breaks_no_law(group, name):
    for step in run_scenario(scenarios()[group][name]):
        for made in step.attempts:
            outcome = attempt(made.before, made.action)
            for law in LAWS:
                law(made.before, made.action, outcome)
