"""The course's Predict levels, graded under the club's decisions."""

from functools import cache, lru_cache

from lifitutor._club.model import Club
from lifitutor._files.game_set import starter_set
from lifitutor._game.setup import Setup
from lifitutor._game.values import replace
from lifitutor._learn.conflicts import (
    UNFAIR,
    UNPLAYABLE,
    points_of,
    premise_conflict,
    ruling_conflict,
)
from lifitutor._learn.level_files import level_file
from lifitutor._learn.questions import Question, question_in, shuffled
from lifitutor._scenario.loading import load_scenario, scenario_of
from lifitutor._scenario.results import same_result
from lifitutor._words import ExplainedError, Message


def prediction(club: Club, rule: int) -> Question:
    """One that has a `prediction_conflict` is given as it was written."""
    return _at_the_club(club, rule)[0]


def prediction_conflict(club: Club, rule: int) -> Message | None:
    return _at_the_club(club, rule)[1]


@cache
def _as_written(rule: int) -> Question:
    return question_in(load_scenario(level_file("predict", rule)))


@lru_cache(maxsize=128)
def _at_the_club(club: Club, rule: int) -> tuple[Question, Message | None]:
    """The choices are always in the same order, so that a link to an answer keeps its meaning."""
    written = _as_written(rule)
    found = _decided(club, rule) if club.decisions else written
    question, conflict = (written, found) if isinstance(found, Message) else (found, None)
    return shuffled(question, f"{rule}.predict"), conflict


@lru_cache(maxsize=256)
def _played_under(rule: int, setup: Setup) -> Question:
    """Kept by setup, not by club, so that saving a case does not play every level again."""
    box = replace(starter_set(), setup=setup)
    return question_in(scenario_of(_as_written(rule).scenario.document, box=box))


def _decided(club: Club, rule: int) -> Question | Message:
    written = _as_written(rule)
    if conflict := premise_conflict(club, points_of(written.premises, written.fixed_readings)):
        return conflict
    try:
        question = _played_under(rule, club.teaching_box.setup)
    except ExplainedError:
        return UNPLAYABLE
    *earlier, last = map(same_result, written.steps, question.steps)
    if not all(earlier):
        return UNPLAYABLE
    if conflict := ruling_conflict(club, question.steps) or (UNFAIR if question.unfair else None):
        return conflict
    # Why a choice is wrong was written for the outcome that the club no longer has.
    choices = tuple(choice if last else replace(choice, why=None) for choice in question.choices)
    return replace(question, choices=choices, fixed_readings=written.fixed_readings)
