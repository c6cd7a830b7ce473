"""The public `attempt` and `legal_actions`, for which a spent lifo takes effect at once.

Programs that spend a lifo go straight on, so its window is passed for them. The state keeps that
moment, and an annul that is meant for the lifo is judged there instead.
"""

from lifitutor._engine import core, legal
from lifitutor._game.events import Outcome, Verdict
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import DeedSort, Window
from lifitutor._game.values import replace
from lifitutor.actions import Action, Activate, Pass


def attempt(state: State, action: Action) -> Outcome:
    """What comes of any action, legal or not. The given state is left as it was."""
    if state.before_lifo is None:
        outcome = core.attempt(state, action)
    else:
        outcome = _in_answer_to_the_lifo(state, action) or core.attempt(
            replace(state, before_lifo=None), action
        )
    if outcome.verdict is Verdict.REFUSED:
        return replace(outcome, state=state)
    later = past_the_lifo(outcome)
    if later is outcome:
        return outcome
    return replace(later, state=replace(later.state, before_lifo=outcome.state))


def legal_actions(state: State, by: Side | None = None) -> list[Action]:
    """The actions that would be neither refused nor burned, for one player or for both.

    Targets, squares and payments are left out, to be asked for next. A throw, a roll or a reroll
    is listed once, with a sample result for the caller to replace.
    """
    listed = legal.legal_actions(state, by)
    if (earlier := state.before_lifo) is None:
        return listed
    return listed + [
        replace(action, against=earlier.serial)
        for action in legal.legal_actions(earlier, by)
        if isinstance(action, Activate) and action.card.annuls and action.against is None
    ]


def past_the_lifo(outcome: Outcome) -> Outcome:
    """If the attempt ended by announcing a lifo, what comes of it with nobody answering."""
    window = outcome.state.question
    if not isinstance(window, Window) or window.deed.sort is not DeedSort.LIFO:
        return outcome
    if not outcome.events or outcome.events[-1].key != "lifo-announced":
        return outcome
    later = core.attempt(outcome.state, Pass(window.by.other))
    return replace(outcome, state=later.state, events=outcome.events + later.events)


def _in_answer_to_the_lifo(state: State, action: Action) -> Outcome | None:
    """An annul with no aim is for the trap, square or battle that is pending, if there is one."""
    earlier = state.before_lifo
    if earlier is None or not isinstance(action, Activate):
        return None
    if action.against == earlier.serial:
        return core.attempt(earlier, action)
    if action.against is None and action.card.annuls and state.question is None:
        outcome = core.attempt(earlier, action)
        return outcome if outcome.verdict is Verdict.ALLOWED else None
    return None
