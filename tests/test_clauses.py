"""The club's rules split into testable clauses, and the lesson steps that show each."""

from collections import defaultdict
from functools import cache
from string import ascii_lowercase

import pytest

from lifitutor import lesson, run_scenario
from lifitutor._game.rules import RULES
from lifitutor._scenario.expectations import mismatches

# A rule's clauses are lettered from "a" up to the letter given here. Any other has one clause.
LAST_CLAUSE = {
    2: "d", 3: "c", 4: "d", 5: "c", 6: "d", 7: "d", 8: "c", 9: "g", 10: "b", 11: "d", 12: "c",
    13: "e", 14: "f", 17: "c", 18: "c", 19: "c", 20: "b", 23: "c", 24: "c", 25: "d", 26: "c",
    27: "b", 28: "b", 29: "b", 30: "c", 32: "d", 33: "b", 34: "d", 35: "b", 36: "b", 37: "b",
    38: "b", 39: "c", 40: "c", 41: "c", 42: "b",
}  # fmt: skip
CLAUSES = [
    (rule, f"{rule}{letter}")
    for rule in RULES
    for letter in ascii_lowercase
    if letter <= LAST_CLAUSE.get(rule, "a")
]
# These say that play goes on as usual, which nobody disputes, so the engine cites nothing for them.
ROUTINE = {"3c", "9c", "9d", "9e", "9f", "30b", "30c", "41a"}


@cache
def steps_by_clause():
    steps = defaultdict(list)
    for rule in RULES:
        for played in run_scenario(lesson(rule)):
            for clause in played.step.clauses:
                steps[clause].append(played)
    return dict(steps)


def test_the_first_42_rules_have_120_clauses():
    assert sum(rule <= 42 for rule, _ in CLAUSES) == 120


@pytest.mark.parametrize(("rule", "clause"), CLAUSES, ids=[clause for _, clause in CLAUSES])
def test_a_clause_is_shown_by_a_step_whose_expectation_the_engine_meets(rule, clause):
    steps = steps_by_clause().get(clause)
    assert steps, f"no lesson step has `clauses: [{clause}]`"
    assert [str(fault) for played in steps for fault in mismatches(played)] == []
    if clause in ROUTINE:
        assert any(played.step.spec.expect.model_fields_set & {"red", "blue"} for played in steps)
    else:
        assert any(rule in played.step.spec.expect.rules for played in steps)


def test_no_step_names_an_unknown_clause():
    assert set(steps_by_clause()) <= {clause for _, clause in CLAUSES}
