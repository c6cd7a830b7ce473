"""What is said of the last stretch of play. Every ruling is the engine's."""

from lifitutor._app.common.text import prose, text_of
from lifitutor._app.common.views import Prose, View
from lifitutor._app.course.goal.buttons import move_label
from lifitutor._app.course.goal.session import Session
from lifitutor._app.rulings.events import EventView, Stamp, event_view, stamp
from lifitutor._club.model import Club
from lifitutor._game.events import Event, Verdict
from lifitutor._game.tasks import Window
from lifitutor._learn.goal_runs import Run, Standing, now_barred, remark_on
from lifitutor._learn.goal_slips import Slip
from lifitutor._learn.goals import LEARNER
from lifitutor._scenario.explaining import is_routine
from lifitutor._scenario.model import PlayedAttempt
from lifitutor._scenario.narration import describe
from lifitutor._words import Lang, say

_MOST_LEADING = 2


class Tried(View):
    verdict: Stamp
    text: str


class Telling(View):
    slip: Prose | None
    attempt: Tried | None
    lead: list[EventView]
    remark: Prose | None
    history: list[EventView]

    @property
    def spoken(self) -> str:
        remark = [self.remark] if self.remark else []
        slip = [self.slip] if self.slip else []
        return " ".join(map(text_of, [*slip, *(event.text for event in self.lead), *remark]))


def events_of(run: Run) -> list[Event]:
    return [event for attempt in run.stretches[-1].attempts for event in attempt.events]


def leading(run: Run) -> list[Event]:
    """What to read first: why a move failed, else the rule at hand, else how things now stand."""
    events, rule = events_of(run), run.goal.scenario.rules[0]
    ruled = [event for event in events if event.ruling]
    on_topic = [event for event in ruled if event.ruling and event.ruling.rule == rule]
    if failure := failed_attempt(run):
        reasons = [event for event in failure.events if event.ruling]
        chosen = [event for event in reasons if event in on_topic][:1]
        chosen += [event for event in reasons if event not in chosen]
        return [event for event in reasons if event in chosen[:_MOST_LEADING]]
    if question := run.moment.state.question:
        return (events if isinstance(question, Window) else on_topic or events)[-1:]
    if not on_topic and run.standing is Standing.WON:
        earlier = (e for stretch in run.stretches for a in stretch.attempts for e in a.events)
        on_topic = [event for event in earlier if event.ruling and event.ruling.rule == rule]
    outcome = [event for event in events if not is_routine(event)]
    return on_topic[-_MOST_LEADING:] or (outcome or events)[-1:]


def failed_attempt(run: Run) -> PlayedAttempt | None:
    """The learner's last move, if it was refused or burned."""
    for attempt in run.stretches[-1].attempts[:1]:
        if attempt.action.by is LEARNER and attempt.verdict in (Verdict.REFUSED, Verdict.BURNED):
            return attempt
    return None


def telling_view(club: Club, session: Session, slip: Slip | None, lang: Lang) -> Telling:
    run = session.run
    lead, events, failure = leading(run), events_of(run), failed_attempt(run)
    barred = None
    if slip and run.standing is Standing.LOST:
        failure = slip.attempt if slip.attempt.failed else None
        barred = None if failure else now_barred(run.goal, session.picks)
        lead = list(barred.events[:1] if barred else slip.consequences)
    remark = remark_on(run.goal, session.picks) if run.failed else None
    attempt = failure or barred
    # A move that failed is already named beside its stamp.
    is_named = slip is None or slip.attempt is failure
    return Telling(
        slip=prose(_slip_words(slip, lang), lang) if slip and not is_named else None,
        attempt=_tried(attempt, barred is not None, lang) if attempt else None,
        lead=[event_view(club, event, lang) for event in lead],
        remark=prose(remark[lang], lang) if remark else None,
        history=[event_view(club, event, lang) for event in events if events != lead],
    )


def _slip_words(slip: Slip, lang: Lang) -> str:
    named = say(lang, "goal-slip", move=move_label(slip.move, slip.before, lang))
    lacks = "; ".join(each.say(lang) for each in slip.missing)
    return f"{named} {say(lang, 'goal-lacks', what=lacks)}" if lacks else named


def _tried(attempt: PlayedAttempt, supposed: bool, lang: Lang) -> Tried:
    text = describe(attempt.action, attempt.before, lang)
    text = say(lang, "goal-what-if", move=text) if supposed else text
    return Tried(stamp(attempt.verdict, lang), text)
