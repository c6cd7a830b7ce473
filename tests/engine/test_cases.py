from pathlib import Path

import pytest

from lifitutor import load_scenario, run_scenario
from lifitutor.scenario.expectations import mismatches

CASES = sorted((Path(__file__).parent.parent / "cases").glob("*.yaml"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_the_engine_rules_as_the_worked_case_expects(path):
    played = run_scenario(load_scenario(path))
    assert played
    assert [str(fault) for step in played for fault in mismatches(step)] == []
