"""Whether a goal may be graded: nobody is to fail it over something that we made up."""

from collections.abc import Iterator
from functools import lru_cache

from lifitutor._game.grounds import Basis
from lifitutor._game.state import State
from lifitutor._learn.goal_play import followed, opening, shortest_line
from lifitutor._learn.goal_runs import open_readings
from lifitutor._learn.goals import Goal
from lifitutor._scenario.runner import run_scenario
from lifitutor._scenario.switching import consulted, under_other_readings


def unfairness(goal: Goal) -> Iterator[str]:
    """Each reason, for whoever wrote the goal. A fair one has none."""
    steps, given = run_scenario(goal.scenario), goal.spec.given
    if not goal.is_met_by(steps):
        yield "the steps do not reach the goal"
    assumed = {r.about for step in steps for r in step.rulings if r.basis is Basis.ASSUMED}
    for about in sorted(map(str, assumed.difference(given))):
        yield f"no premise for the assumption {about}"
    for (reading, option), start in open_readings(goal):
        if not can_be_reached(goal, start):
            yield f"out of reach under {reading}={option}"
    for fixed in goal.spec.fixed:
        others = under_other_readings(goal.scenario.start)
        if all(can_be_reached(goal, start) for reading, _, start in others if reading == fixed):
            yield f"the reading {fixed} need not be fixed"


def is_open_to_every_reading(goal: Goal) -> bool:
    """Whether a goal that can be reached also can under the readings that no premise fixes."""
    start = goal.scenario.start
    usual = shortest_line(goal, opening(goal, start).end) or ()
    looked_at = consulted(lambda state: followed(goal, state, usual), start)
    others = (state for (reading, _), state in open_readings(goal) if reading in looked_at)
    return all(can_be_reached(goal, state) for state in others)


@lru_cache(maxsize=4096)
def can_be_reached(goal: Goal, start: State) -> bool:
    """The goal's usual line is tried before any search, since most readings leave it alone."""
    usual = shortest_line(goal, opening(goal, goal.scenario.start).end)
    if usual and (again := followed(goal, start, usual)) and again[-1].end.meets(goal):
        return True
    return shortest_line(goal, opening(goal, start).end) is not None
