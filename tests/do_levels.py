"""The taps that win or lose a Do level."""

from lifitutor._app.course.goal.session import Session
from lifitutor._learn.goal_runs import losing_picks, winning_picks
from lifitutor._learn.goals import rule_goal


def winning_taps(rule):
    """The taps that solve a level, from its start."""
    return _taps(rule, winning_picks(rule_goal(rule)))


def losing_taps(rule):
    """The taps of a line that fails, from the level's start."""
    return _taps(rule, losing_picks(rule_goal(rule)))


def _taps(rule, picks):
    goal = rule_goal(rule)
    return [Session(goal, picks[:made]).move_tap(pick) for made, pick in enumerate(picks)]
