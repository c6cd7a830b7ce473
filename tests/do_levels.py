"""The taps that win or lose a Do level."""

from lifitutor._app.course.goal.session import Session
from lifitutor._club.opening import no_club
from lifitutor._learn.goal_runs import losing_picks, winning_picks
from lifitutor._learn.goals import rule_goal


def winning_taps(rule, club=None):
    """The taps that solve a level, from its start."""
    goal = rule_goal(club or no_club(), rule)
    return _taps(goal, winning_picks(goal))


def losing_taps(rule):
    """The taps of a line that fails, from the level's start."""
    goal = rule_goal(no_club(), rule)
    return _taps(goal, losing_picks(goal))


def _taps(goal, picks):
    return [Session(goal, picks[:made]).move_tap(pick) for made, pick in enumerate(picks)]
