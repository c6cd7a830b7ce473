"""The one way in: judge an attempt, then work through the agenda until someone must decide."""

from lifitutor.engine import burning, winning
from lifitutor.engine.dispatch import JUDGES, RUN
from lifitutor.engine.log import Log, Objection, refuse
from lifitutor.game.actions import Action
from lifitutor.game.events import Outcome, Verdict, assumed
from lifitutor.game.phases import Phase
from lifitutor.game.state import State
from lifitutor.game.tasks import Question, Window
from lifitutor.game.values import replace


def attempt(state: State, action: Action) -> Outcome:
    """What comes of any action, legal or not. The given state is left as it was."""
    log = Log()
    ready = settled(state)
    found = objection(ready, action)
    if found is None:
        verdict, apply = Verdict.ALLOWED, JUDGES[type(ready.question)][type(action)][1]
        state = apply(ready, action, log)
    elif found.burns:
        verdict, state = Verdict.BURNED, burning.burn(ready, found, log)
    else:
        log.cite(state, *found.grounds)
        return Outcome(Verdict.REFUSED, state, tuple(log.events))
    while state.agenda and not isinstance(task := state.agenda[0], Question):
        state = RUN[type(task)](state.pop(), task, log)
    if state.setup.customs.victory != "pass_through" and not (state.agenda or state.over):
        state = winning.by_position(state, log)
    return Outcome(verdict, state, tuple(log.events), log.serial, log.annulled)


def objection(state: State, action: Action) -> Objection | None:
    if state.over:
        return refuse(assumed("winning", "turn-game-over"))
    question = state.question
    judge = JUDGES[type(question)].get(type(action))
    if question is None:
        if judge is None:
            return refuse(assumed("answers", "turn-nothing-asked", side=action.by))
    elif judge is None or (action.by is not question.by and not isinstance(question, Window)):
        return refuse(assumed("answers", "turn-pending", side=action.by))
    return judge[0](state, action)


def settled(state: State) -> State:
    """A position may be set up in upkeep, which has nothing left to do and leads to play."""
    if state.phase is Phase.UPKEEP and not state.agenda:
        return replace(state, phase=Phase.PLAY)
    return state
