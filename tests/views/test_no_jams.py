"""Whatever a learner does at any moment of a goal, the screen offers a way on."""

import pytest

from lifitutor._app.course.goal import goal_view
from lifitutor._app.course.goal.buttons import move_menu
from lifitutor._app.course.goal.session import Session
from lifitutor._app.course.goal.taps import PutDown, after_tap
from lifitutor._app.course.levels import Retry
from lifitutor._club.opening import no_club
from lifitutor._learn.club_goals import guided_turn, rule_goal
from lifitutor._learn.goal_runs import Standing
from tests.do_levels import every_tap
from tests.rule_numbers import FIRST_RULES


def every_session(goal):
    """Each session that taps can lead to. A moment that many lines reach is explored once."""
    sittings, explored = [Session(goal)], set()
    for session in sittings:
        yield session
        run = session.run
        if run.moves and (run.moment, session.held) not in explored:
            explored.add((run.moment, session.held))
            following = {after_tap(no_club(), session, tap) for tap in every_tap(session)}
            sittings += following.difference(sittings)


# trebeljahr/tiao#30: a move that the author did not foresee leaves a level stuck.
@pytest.mark.parametrize("rule", [*FIRST_RULES, None], ids=lambda rule: rule or "the guided turn")
def test_every_tap_at_every_moment_gives_a_way_on_or_a_reason_and_a_retry(rule):
    won = False
    for session in every_session(rule_goal(no_club(), rule) if rule else guided_turn(no_club())):
        run = session.run
        won = won or run.standing is Standing.WON
        if run.failed:
            shown = goal_view(no_club(), session, "en").goal
            assert shown.outcome and shown.lead
            retried = after_tap(no_club(), session, Retry())
            assert retried.run.standing is Standing.OPEN and move_menu(retried, "en").buttons()
        elif run.standing is not Standing.WON:
            assert move_menu(after_tap(no_club(), session, PutDown()), "en").buttons()
    assert won
