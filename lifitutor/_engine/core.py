"""The one way in: judge an attempt, then work through the agenda until someone must decide."""

from lifitutor._engine import burning, club_rules, winning
from lifitutor._engine.dispatch import JUDGES, RUN, Apply, Check, never_allowed
from lifitutor._engine.log import Log, Objection, refuse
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
    check, apply = _judge(ready, action)
    if (found := check(ready, action)) is None:
        verdict, state = ALLOWED, apply(ready, action, log)
    elif found.burns:
        verdict, state = Verdict.BURNED, burning.burn(ready, found, log)
    else:
        log.cite(state, *found.grounds)
        return Outcome(Verdict.REFUSED, state, _events(state, log))
    while (agenda := state.agenda) and (run := RUN.get(type(agenda[0]))):
        state = run(replace(state, agenda=agenda[1:]), agenda[0], log)
    if not state.agenda:
        state = winning.by_position(state, log)
    return Outcome(verdict, state, _events(state, log), log.serial, log.annulled)


def _events(state: State, log: Log) -> tuple[Event, ...]:
    return tuple(club_rules.credited(state, log.events) if state.setup.game.rules else log.events)


def _judge(state: State, action: Action) -> tuple[Check, Apply]:
    question = state.question if state.agenda else None
    may_speak = question is None or action.by is question.by or type(question) is Window
    judge = JUDGES[type(question)].get(type(action))
    return judge if judge and may_speak and not state.over else (_out_of_place, never_allowed)


def _out_of_place(state: State, action: Action) -> Objection:
    if state.over:
        return refuse(assumed("winning", "turn-game-over"))
    key = "turn-pending" if state.question else "turn-nothing-asked"
    return refuse(assumed("answers", key, side=action.by))


def settled(state: State) -> State:
    """A position may be set up in upkeep, which has nothing left to do and leads to play."""
    if not state.agenda and state.phase is UPKEEP:
        return replace(state, phase=PLAY)
    return state
