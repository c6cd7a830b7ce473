"""What a landing sets off: a trap (rule 13) or a special square (rules 3 and 11)."""

from lifitutor._engine import zones
from lifitutor._engine.log import Log
from lifitutor._game.abilities import Ability, Timing, joined
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.state import State
from lifitutor._game.tasks import Declare, Deed, DeedSort, Land


def land(state: State, task: Land, log: Log) -> State:
    if state.square_of(task.card) != task.square:
        return state
    if trap := state.trap_on(task.square):
        return _spring(state, task, trap, log)
    if ability := state.setup.board.special_at(task.square):
        return _activate_square(state, task, ability, log)
    return state


def _spring(state: State, task: Land, trap: Card, log: Log) -> State:
    told = {"card": task.card, "trap": trap, "square": task.square}
    if trap.owner is not task.card.owner:
        why = written("13e", "trap-sprung", **told)
    elif state.setup.readings.trap_victim == "anyone":
        why = reading(13, "trap_victim", "trap-sprung-by-own", **told)
    else:
        log.cite(state, reading(13, "trap_victim", "trap-spares-own", **told))
        return state
    placed = zones.placed_of(state, trap)
    assert placed is not None
    state = zones.leave_play(state, placed)
    state = state.with_army(trap.owner, playing=(*state.army(trap.owner).playing, trap))
    log.cite(state, why)
    return _go_off(state, task, trap, joined(trap.abilities_timed(Timing.TRAP)), log)


def _activate_square(state: State, task: Land, ability: Ability, log: Log) -> State:
    fired, told = state.so_far.squares_fired, {"card": task.card, "square": task.square}
    if task.square in fired:
        log.cite(state, written("3a", "square-already-fired", **told))
        if task.square in state.so_far.squares_annulled:
            log.cite(state, assumed("annulled", "square-annulled-counts", **told))
        return state
    if fired:
        option = state.setup.readings.special_once
        log.cite(state, reading(3, "special_once", f"square-{option}", **told))
        if option == "all_squares":
            return state
    log.cite(state, written("11a", "square-fires", **told))
    return _go_off(state.with_so_far(squares_fired=fired | {task.square}), task, None, ability, log)


def _go_off(state: State, task: Land, trap: Card | None, ability: Ability, log: Log) -> State:
    if not task.by_dice:
        log.cite(state, assumed("landing", "square-landing", card=task.card))
    state = zones.next_serial(state)
    sort, side = (DeedSort.TRAP, trap.owner) if trap else (DeedSort.SQUARE, task.card.owner)
    deed = Deed(state.serial, sort, side, trap, ability, subject=task.card, origin=task.square)
    return state.push(Declare(deed), zones.AFTERMATH)
