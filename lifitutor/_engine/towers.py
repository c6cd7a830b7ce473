"""After a tower is cleared: the winner's choice (rule 7), and specials moving on (rule 1)."""

from lifitutor._engine import paths, zones
from lifitutor._engine.log import Log, Objection, asked, refuse
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.state import State
from lifitutor._game.tasks import AskOccupy, Vacate
from lifitutor.actions import Occupy


def occupy_objection(state: State, action: Occupy) -> Objection | None:
    card = asked(state, AskOccupy).card
    if action.stay and paths.must_leave_tower(state, card):
        told = {"card": card, "square": state.square_of(card)}
        return refuse(reading(1, "special_on_tower", "tower-special-cannot-stay", **told))
    return None


def occupy(state: State, action: Occupy, log: Log) -> State:
    card = asked(state, AskOccupy).card
    state, square = state.pop(), state.square_of(card)
    assert square is not None
    if action.stay:
        log.cite(state, written(7, "tower-occupied", card=card, square=square))
        return state
    if paths.must_leave_tower(state, card):
        why = paths.special_leaves(card, square, "tower-steps-on")
    else:
        why = (
            written(7, "tower-declined", card=card, square=square),
            assumed("towers", "tower-steps-on", card=card),
        )
    return paths.step_off_tower(state, card, 1, why, log)


def vacate(state: State, task: Vacate, log: Log) -> State:
    for card in state.mercenaries_on(task.square):
        if paths.must_leave_tower(state, card) and not state.enemies_on(task.square, card.owner):
            why = paths.special_leaves(card, task.square, "tower-steps-on")
            state = paths.step_off_tower(state.push(zones.AFTERMATH), card, 1, why, log)
    return state
