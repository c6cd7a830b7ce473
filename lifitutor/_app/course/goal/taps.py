"""What a learner's taps do to a goal."""

from lifitutor._app.common.taps import Tap
from lifitutor._app.course.goal.buttons import move_menu
from lifitutor._app.course.goal.session import Session
from lifitutor._app.course.levels import Retry
from lifitutor._app.table.picker import Choose, Pick
from lifitutor._club.model import Club
from lifitutor._game.values import replace
from lifitutor._learn.club_goals import goal_conflict
from lifitutor._learn.goal_runs import last_on_course


class PutDown(Tap, tag="drop"): ...


class AskHint(Tap, tag="hint"): ...


class Restart(Tap, tag="restart"): ...


GoalTap = Choose | Pick | PutDown | AskHint | Retry | Restart


def after_tap(club: Club, session: Session, tap: GoalTap) -> Session:
    goal = session.goal
    if goal_conflict(club, goal):
        return session
    match tap:
        case Choose():
            return move_menu(session, tap.lang).after(tap) or session
        case Pick(card=str()):
            return session.picking(tap.card_on(session.run.moment.state))
        case Pick(square=int(square)):
            return session.picking_square(square) or session
        case PutDown():
            return replace(session, held=None)
        case AskHint() if not session.is_shown_the_move:
            return replace(session, hints=session.hints + 1, held=None)
        case Retry():
            return Session(goal, last_on_course(goal, session.picks), session.hints)
        case Restart():
            return Session(goal)
    return session
