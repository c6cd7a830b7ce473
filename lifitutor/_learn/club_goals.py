"""Whether a goal may be graded under the club's decisions."""

from functools import lru_cache

from lifitutor._club.model import Club
from lifitutor._files.switches import SWITCHES
from lifitutor._learn.conflicts import (
    UNFAIR,
    UNPLAYABLE,
    is_switched,
    points_of,
    premise_conflict,
    ruling_conflict,
)
from lifitutor._learn.goal_fairness import can_be_reached
from lifitutor._learn.goal_play import SearchTooLongError
from lifitutor._learn.goal_runs import open_readings
from lifitutor._learn.goals import Goal
from lifitutor._scenario.runner import run_scenario
from lifitutor._words import ExplainedError, Message


@lru_cache(maxsize=128)
def goal_conflict(club: Club, goal: Goal) -> Message | None:
    if not club.decisions:
        return None
    spec = goal.spec
    premises = points_of(spec.fixed, spec.fixed) + points_of(spec.given, ())
    try:
        return premise_conflict(club, premises) or _conflict_in_play(club, goal)
    except (ExplainedError, SearchTooLongError):
        return UNPLAYABLE


def _conflict_in_play(club: Club, goal: Goal) -> Message | None:
    steps = run_scenario(goal.scenario)
    if conflict := ruling_conflict(club, steps):
        return conflict
    if not any(is_switched(club, each) for each in SWITCHES):
        return None
    if not goal.is_met(steps[-1].after) or not can_be_reached(goal, goal.scenario.start):
        return UNPLAYABLE
    return None if all(can_be_reached(goal, start) for _, start in open_readings(goal)) else UNFAIR
