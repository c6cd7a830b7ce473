"""The course's Predict levels, graded as the club plays, and on its cards and board."""

from functools import cache, lru_cache
from itertools import pairwise

from lifitutor._club.model import Club
from lifitutor._files.game_set import starter_setup
from lifitutor._game.events import Event, Verdict
from lifitutor._game.game import Game
from lifitutor._game.setup import Setup
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._learn.club_game import goes_as_written, is_already_won
from lifitutor._learn.conflicts import (
    ALREADY_WON,
    OUR_LIMIT,
    UNFAIR,
    UNPLAYABLE,
    added_rule_conflict,
    plays_otherwise,
    points_of,
    premise_conflict,
    ruling_conflict,
)
from lifitutor._learn.level_files import level_file
from lifitutor._learn.questions import Question, question_in, shuffled
from lifitutor._learn.recasting.casting import OURS, Casting
from lifitutor._learn.recasting.search import best_casting
from lifitutor._learn.recasting.stock import Stock, stock_of
from lifitutor._learn.recasting.template import Template, template
from lifitutor._scenario.explaining import is_routine
from lifitutor._scenario.loading import load_scenario
from lifitutor._scenario.positions import position_of
from lifitutor._scenario.runner import run_scenario
from lifitutor._words import ExplainedError, Message


@lru_cache(maxsize=128)
def prediction(club: Club, rule: int) -> Question:
    """One that has a `prediction_conflict` is given as it was written. The choices are always in
    the same order, so that a link to an answer keeps its meaning."""
    question = _as_written(rule)
    if not prediction_conflict(club, rule):
        recast = _recast(rule, club.teaching_box.setup, stock_of(club))
        question = replace(recast, fixed_readings=question.fixed_readings)
    return shuffled(replace(question, why=_explanation(question, rule)), f"{rule}.predict")


def _explanation(question: Question, rule: int) -> tuple[Event, ...]:
    """The rule's own rulings, and each event that changed a part of the table that some choice
    speaks of. A refusal has no events but its reasons."""
    played, spec = question.steps[-1], question.scenario.question
    assert spec is not None
    if played.verdict is Verdict.REFUSED:
        return played.events
    parts = {
        (side, part)
        for choice in spec.choices
        for side in Side
        for part in choice.claim.side(side).model_fields_set
    }
    tables = map(position_of, (played.before, *(event.state for event in played.events)))
    facts = [{at: table[at[0]].get(at[1]) for at in parts} for table in tables]
    return tuple(
        event
        for event, (before, after) in zip(played.events, pairwise(facts), strict=True)
        if (event.ruling and event.ruling.rule == rule)
        or (before != after and not is_routine(event))
    )


@lru_cache(maxsize=128)
def prediction_conflict(club: Club, rule: int) -> Message | None:
    """It is found on our cards, so that the course can count its levels without recasting them."""
    if not plays_otherwise(club):
        return None
    written, setup = _as_written(rule), club.teaching_box.setup
    if conflict := premise_conflict(club, points_of(written.premises, written.fixed_readings)):
        return conflict
    if not (script := _template(rule, setup)).fits:
        return OUR_LIMIT
    try:
        question = _played(script, OURS, setup)
    except ExplainedError:
        return UNPLAYABLE
    if is_already_won(question.scenario.start):
        return ALREADY_WON
    *earlier, last = _as_scripted(script, setup)
    if not (all(earlier) and last) and (conflict := added_rule_conflict(question.steps)):
        return conflict
    if not all(earlier):
        return UNPLAYABLE
    return ruling_conflict(club, question.steps) or (UNFAIR if question.unfair else None)


@cache
def _as_written(rule: int) -> Question:
    return question_in(load_scenario(level_file("predict", rule)))


def _template(rule: int, setup: Setup) -> Template:
    return template(level_file("predict", rule), setup.game)


@lru_cache(maxsize=512)
def _played(script: Template, casting: Casting, setup: Setup) -> Question:
    """Kept by setup, not by club, so that saving a case does not play every level again."""
    return question_in(script.scenario(casting, setup))


def _as_scripted(script: Template, setup: Setup) -> list[bool]:
    """For each step, whether it goes at the club as its author meant."""
    ours = starter_setup()
    if script.note.spare:
        ours = ours.playing(Game(setup.game.hand_limit))
    written = run_scenario(script.scenario(OURS, ours))
    return list(map(goes_as_written, written, _played(script, OURS, setup).steps))


@lru_cache(maxsize=256)
def _recast(rule: int, setup: Setup, stock: Stock) -> Question:
    script = _template(rule, setup)

    def is_graded_alike(casting: Casting) -> bool:
        return _grading(_played(script, casting, setup)) == _grading(_played(script, OURS, setup))

    casting = best_casting(
        script, stock, lambda each: run_scenario(script.scenario(each, setup)), is_graded_alike
    )
    plain = (card.id for ours, card in casting.cards if not script.cards[ours].abilities)
    question = replace(_played(script, casting, setup), bystanders=frozenset(plain))
    if _as_scripted(script, setup)[-1]:
        return question
    # Why a choice is wrong was written for the outcome that the club no longer has.
    return replace(question, choices=tuple(replace(each, why=None) for each in question.choices))


def _grading(question: Question) -> object:
    return question.unfair, [(choice.holds, choice.holds_under) for choice in question.choices]
