"""The course's Predict levels, one for each rule, graded under the club's decisions."""

from functools import cache

from lifitutor.club.active import active_club, cached_per_club
from lifitutor.game.values import replace
from lifitutor.learn.club_lessons import same_result
from lifitutor.learn.conflicts import (
    UNFAIR,
    UNPLAYABLE,
    points_of,
    premise_conflict,
    ruling_conflict,
)
from lifitutor.learn.questions import Question, question_in, shuffled
from lifitutor.scenario.lessons import SCENARIOS
from lifitutor.scenario.loading import load_scenario, scenario_of
from lifitutor.words import ExplainedError, Message


def prediction(rule: int) -> Question:
    """One that has a `prediction_conflict` is given as it was written."""
    return _at_the_club(rule)[0]


def prediction_conflict(rule: int) -> Message | None:
    return _at_the_club(rule)[1]


@cache
def _as_written(rule: int) -> Question:
    return question_in(load_scenario(SCENARIOS / "predict" / f"{rule:02}.yaml"))


@cached_per_club(128)
def _at_the_club(rule: int) -> tuple[Question, Message | None]:
    """The choices are always in the same order, so that a link to an answer keeps its meaning."""
    written = _as_written(rule)
    found = _decided(written) if active_club().decisions else written
    question, conflict = (written, found) if isinstance(found, Message) else (found, None)
    return shuffled(question, f"{rule}.predict"), conflict


def _decided(written: Question) -> Question | Message:
    if conflict := premise_conflict(points_of(written.premises, written.fixed_readings)):
        return conflict
    try:
        scenario = scenario_of(written.scenario.document, box=active_club().teaching_box)
        question = question_in(scenario)
    except ExplainedError:
        return UNPLAYABLE
    *earlier, last = map(same_result, written.steps, question.steps)
    if not all(earlier):
        return UNPLAYABLE
    if conflict := ruling_conflict(question.steps) or (UNFAIR if question.unfair else None):
        return conflict
    # Why a choice is wrong was written for the outcome that the club no longer has.
    choices = tuple(choice if last else replace(choice, why=None) for choice in question.choices)
    return replace(question, choices=choices, fixed_readings=written.fixed_readings)
