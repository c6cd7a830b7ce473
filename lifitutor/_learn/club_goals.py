"""The Do levels and the guided turn, as the club plays and on its cards and board, and whether
they may be graded there."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from lifitutor._club.model import Club
from lifitutor._files.switches import SWITCHES
from lifitutor._game.game import Game
from lifitutor._game.setup import Setup
from lifitutor._game.values import replace
from lifitutor._learn.club_game import Roll, is_already_won, rolling, rolls
from lifitutor._learn.conflicts import (
    ALREADY_WON,
    OUR_BATTLE,
    OUR_LIMIT,
    UNFAIR,
    UNPLAYABLE,
    added_rule_conflict,
    is_switched,
    plays_otherwise,
    points_of,
    premise_conflict,
    ruling_conflict,
)
from lifitutor._learn.goal_fairness import can_be_reached, is_open_to_every_reading
from lifitutor._learn.goal_likeness import begins_alike, plays_alike
from lifitutor._learn.goal_play import SearchTooLongError
from lifitutor._learn.goals import Goal, goal_in
from lifitutor._learn.level_files import GUIDED_TURN, level_file
from lifitutor._learn.recasting.casting import OURS, Casting
from lifitutor._learn.recasting.search import best_casting
from lifitutor._learn.recasting.stock import Stock, stock_of
from lifitutor._learn.recasting.template import Template, template
from lifitutor._scenario.model import Line, PlayedStep
from lifitutor._scenario.runner import played_in_turn, run_scenario
from lifitutor._words import ExplainedError, Message


def rule_goal(club: Club, rule: int) -> Goal:
    return _recast(level_file("do", rule), club.teaching_box.setup, stock_of(club))


def guided_turn(club: Club) -> Goal:
    return _recast(GUIDED_TURN, club.teaching_box.setup, stock_of(club))


def goal_conflict(club: Club, goal: Goal) -> Message | None:
    return _conflict(club, goal.original or goal) if plays_otherwise(club) else None


def level_conflict(club: Club, rule: int) -> Message | None:
    """It is found on our cards, so that the course can count its levels without recasting them."""
    return goal_conflict(club, _on_our_cards(level_file("do", rule), club.teaching_box.setup))


def _goal(script: Template, casting: Casting, setup: Setup, roll: Roll | None) -> Goal:
    goal = goal_in(rolling(script.scenario(casting, setup), roll))
    return replace(goal, roll=roll, casting=casting)


@lru_cache(maxsize=512)
def _on_our_cards(file: Path, setup: Setup) -> Goal:
    """Kept by setup, not by club, so that saving a case does not restart anyone's level."""
    script = template(file, setup.game)
    thrown: list[Roll | None] = [*rolls(setup)] or [None]
    try:
        goal = _goal(script, OURS, setup, thrown[0])
    except ExplainedError:
        return replace(goal_in(script.written), conflict=UNPLAYABLE)
    if not script.fits:
        return replace(goal, conflict=OUR_LIMIT)
    if is_already_won(goal.scenario.start):
        return replace(goal, conflict=ALREADY_WON)
    if not setup.game.battle or "battle" not in goal.spec.given:
        return goal
    usual = _goal(script, OURS, setup.playing(replace(setup.game, battle=None)), None)
    if not _is_solved(usual):
        return goal  # something else is in the way, which `goal_conflict` will name
    for roll in thrown:
        goal = _goal(script, OURS, setup, roll)
        # A guide leaves one line, and that is checked with the rest.
        if _is_solved(goal) and (goal.spec.guide or plays_alike(usual, goal, same_rules=False)):
            return goal
    return replace(goal, conflict=OUR_BATTLE)


@lru_cache(maxsize=512)
def _recast(file: Path, setup: Setup, stock: Stock) -> Goal:
    script, ours = template(file, setup.game), _on_our_cards(file, setup)
    if ours.conflict or not _is_solved(ours):
        return ours

    def holds(casting: Casting) -> bool:
        goal = _cast(script, casting, ours)
        with suppress(ExplainedError, SearchTooLongError):
            return plays_alike(ours, goal) and is_open_to_every_reading(goal)
        return False

    def play(casting: Casting) -> Sequence[PlayedStep] | None:
        goal = _goal(script, casting, setup, ours.roll)
        return run_scenario(goal.scenario) if begins_alike(ours, goal) else None

    casting = best_casting(script, stock, play, holds)
    return ours if casting == OURS else _cast(script, casting, ours)


@lru_cache(maxsize=2048)
def _cast(script: Template, casting: Casting, ours: Goal) -> Goal:
    """Kept by casting, so that a change to a card which is not on its table restarts no level."""
    return replace(_goal(script, casting, ours.scenario.start.setup, ours.roll), original=ours)


def _is_solved(goal: Goal) -> bool:
    """Whether the steps that its hints tell of still reach it."""
    try:
        return goal.is_met_by(run_scenario(goal.scenario))
    except ExplainedError:
        return False


@lru_cache(maxsize=128)
def _conflict(club: Club, goal: Goal) -> Message | None:
    spec = goal.spec
    # The club's own count takes the place of our premise, once the goal is found to bear it.
    supplied = goal.scenario.start.setup.game.supplied
    given = [about for about in spec.given if about not in supplied]
    premises = points_of(spec.fixed, spec.fixed) + points_of(given, ())
    try:
        return goal.conflict or premise_conflict(club, premises) or _conflict_in_play(club, goal)
    except (ExplainedError, SearchTooLongError):
        return UNPLAYABLE


def _conflict_in_play(club: Club, goal: Goal) -> Message | None:
    if not _is_solved(goal):
        line = played_in_turn(Line(goal.scenario.start, goal.scenario.steps))
        return added_rule_conflict([step for step, _ in line]) or UNPLAYABLE
    if conflict := ruling_conflict(club, run_scenario(goal.scenario)):
        return conflict
    if goal.scenario.start.setup.game == Game() and not any(is_switched(club, s) for s in SWITCHES):
        return None
    if not can_be_reached(goal, goal.scenario.start):
        return UNPLAYABLE
    return None if is_open_to_every_reading(goal) else UNFAIR
