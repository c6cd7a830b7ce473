"""The lessons: each teaches its rule."""

from functools import cache

import pytest

from lifitutor._files.game_set import starter_set
from lifitutor._game.rules import RULES
from lifitutor._scenario.certainty import certainty_of
from lifitutor._scenario.expectations import mismatches
from lifitutor._scenario.lessons import SCENARIOS, lesson
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.runner import run_scenario
from lifitutor._words import Text

each_rule = pytest.mark.parametrize("rule", RULES)


@cache
def played(rule: int) -> tuple[PlayedStep, ...]:
    return run_scenario(lesson(rule))


def is_bilingual(text: Text | None) -> bool:
    return text is not None and bool(text.it and text.en) and text.it != text.en


def test_each_rule_has_exactly_one_lesson() -> None:
    numbers = sorted(path.name.partition("-")[0] for path in SCENARIOS.glob("*.yaml"))
    assert numbers == [f"{rule:02}" for rule in RULES]


@each_rule
def test_a_lesson_names_its_own_rule_first(rule: int) -> None:
    assert lesson(rule).rules[0] == rule


@each_rule
def test_a_lesson_meets_its_expectations(rule: int) -> None:
    assert [fault.say("en") for step in played(rule) for fault in mismatches(step)] == []


@each_rule
def test_every_step_expects_a_verdict(rule: int) -> None:
    assert all(step.spec.expect and step.spec.expect.verdict for step in lesson(rule).steps)


@each_rule
def test_a_lesson_has_a_title_and_a_story_in_both_languages(rule: int) -> None:
    assert is_bilingual(lesson(rule).title)
    assert is_bilingual(lesson(rule).story)


@each_rule
def test_a_lesson_has_three_to_six_steps(rule: int) -> None:
    assert 3 <= len(lesson(rule).steps) <= 6


@each_rule
def test_a_lesson_shows_the_plain_case_a_mistake_and_a_border(rule: int) -> None:
    assert {step.role for step in lesson(rule).steps} >= {"plain", "mistake", "border"}


@each_rule
def test_every_step_sets_its_scene_in_both_languages(rule: int) -> None:
    assert all(is_bilingual(step.say) for step in lesson(rule).steps)


@each_rule
def test_the_engine_cites_the_rule_that_a_lesson_teaches(rule: int) -> None:
    assert any(rule in step.rules for step in played(rule))


@each_rule
def test_a_lesson_is_played_under_the_default_readings_on_the_default_board(rule: int) -> None:
    assert lesson(rule).start.setup == starter_set().setup


# No first example of these is free of doubt: each needs a summon, a battle, a reading of the rule
# itself, or a card played in the opponent's turn.
OPEN_FROM_THE_START = {14, 18, 22, 23, 26, 29, 39}


@each_rule
def test_a_lesson_opens_on_a_step_that_the_text_settles_where_it_can(rule: int) -> None:
    assert certainty_of(played(rule)[0]).settled != (rule in OPEN_FROM_THE_START)
