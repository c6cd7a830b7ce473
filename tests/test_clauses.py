"""The club's rules split into testable clauses, and the lesson steps that show each."""

from collections import defaultdict
from functools import cache

import pytest

from lifitutor import lesson, run_scenario
from lifitutor._game.clauses import RULE_OF
from lifitutor._game.rules import RULES
from lifitutor._scenario.expectations import mismatches

CLAUSES = [(rule, clause) for clause, rule in RULE_OF.items()]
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


def test_every_rule_is_cut_into_clauses():
    assert set(RULE_OF.values()) == set(RULES)
