"""The one way in: judge an attempt, then work through the agenda until someone must decide."""

from types import NoneType

from lifitutor._engine import burning, club_rules, winning
from lifitutor._engine.dispatch import JUDGES, RUN, Apply, Check, never_allowed
from lifitutor._engine.log import Log, Objection, refuse
from lifitutor._engine.zones import AFTERMATH
from lifitutor._game.events import ALLOWED, Event, Outcome, Verdict, assumed
from lifitutor._game.phases import PLAY, UPKEEP
from lifitutor._game.state import State
from lifitutor._game.tasks import Window
from lifitutor._game.values import replace
from lifitutor.actions import Action


def attempt(state: State, action: Action) -> Outcome:
    """What comes of any action, legal or not. The given state is left as it was."""
    log = Log()
    ready = state if state.agenda else settled(state)
    question = ready.question if ready.agenda else None
    judge = JUDGES[type(question)].get(type(action))
    may_speak = question is None or action.by is question.by or type(question) is Window
    check, apply = judge if judge and may_speak and not ready.over else _OUT_OF_PLACE
    if (found := check(ready, action)) is None:
        return _run_on(ALLOWED, apply(ready, action, log), log)
    if found.burns:
        return _run_on(Verdict.BURNED, burning.burn(ready, found, log), log)
    log.cite(state, *found.grounds)
    return Outcome(Verdict.REFUSED, state, _credited(state, log))


def make_legal(state: State, action: Action) -> Outcome:
    """As `attempt`, for one of the `legal_actions`, which have been judged already."""
    log = Log()
    if agenda := state.agenda:
        apply = JUDGES[type(agenda[0])][type(action)][1]
    else:
        state, apply = settled(state), JUDGES[NoneType][type(action)][1]
    return _run_on(ALLOWED, apply(state, action, log), log)


def _run_on(verdict: Verdict, state: State, log: Log) -> Outcome:
    agenda = state.agenda
    while agenda and type(task := agenda[0]) in RUN:
        agenda = agenda[1:]
        # Most deeds set nothing off, and their aftermath is not worth a copy of the state.
        if task is not AFTERMATH or state.departed:
            state = RUN[type(task)](replace(state, agenda=agenda), task, log)
            agenda = state.agenda
    if agenda is not state.agenda:
        state = replace(state, agenda=agenda)
    if not agenda:
        state = winning.by_position(state, log)
    events = _credited(state, log) if state.setup.game.rules else tuple(log.events)
    return Outcome(verdict, state, events, log.serial, log.annulled)


def _credited(state: State, log: Log) -> tuple[Event, ...]:
    return tuple(club_rules.credited(state, log.events))


def _out_of_place(state: State, action: Action) -> Objection:
    if state.over:
        return refuse(assumed("winning", "turn-game-over"))
    key = "turn-pending" if state.question else "turn-nothing-asked"
    return refuse(assumed("answers", key, side=action.by))


_OUT_OF_PLACE: tuple[Check, Apply] = _out_of_place, never_allowed


def settled(state: State) -> State:
    """A position may be set up in upkeep, which has nothing left to do and leads to play."""
    if not state.agenda and state.phase is UPKEEP:
        return replace(state, phase=PLAY)
    return state
