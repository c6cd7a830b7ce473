"""What a landing sets off: a trap (rule 13) or a special square (rules 3 and 11)."""

from lifitutor._engine import queries, standing, zones
from lifitutor._engine.log import Log
from lifitutor._game.abilities import Ability, Timing, Whose, joined
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.memory import Happening
from lifitutor._game.state import State
from lifitutor._game.tasks import Declare, Deed, DeedSort, Land
from lifitutor._game.terms import Ban, Occasion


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
    abilities = [a for a in trap.abilities_timed(Timing.TRAP) if _sets_off(state, task, trap, a)]
    if not abilities:
        log.note(state, OWN_WORDS, "board-trap-waits", **told)
        return state
    ability = joined(abilities)
    if _is_immune(state, _deed(state, task, trap, ability), log):
        return state
    subjects = [a.trigger.subject for a in abilities if a.trigger and a.trigger.subject]
    if trap.owner is not task.card.owner or any(each.whose is Whose.OWN for each in subjects):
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
    return _go_off(state, task, trap, ability, log)


def _sets_off(state: State, task: Land, trap: Card, ability: Ability) -> bool:
    if not (ability.trigger or ability.conditions):
        return True
    deed, landing = _deed(state, task, trap, ability), Happening(Occasion.LANDS, task.card)
    awaited = not ability.trigger or queries.matches(state, deed, ability.trigger, landing)
    return awaited and queries.all_hold(state, deed, ability.conditions)


def _is_immune(state: State, deed: Deed, log: Log) -> bool:
    assert deed.subject is not None
    if ruling := standing.forbidden(state, Ban.BE_AFFECTED, deed.subject, deed):
        log.cite(state, ruling)
    return ruling is not None


def _activate_square(state: State, task: Land, ability: Ability, log: Log) -> State:
    fired, told = state.so_far.squares_fired, {"card": task.card, "square": task.square}
    if state.is_attentive and _is_immune(state, _deed(state, task, None, ability), log):
        return state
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
    deed = _deed(state, task, trap, ability)
    return zones.next_serial(state).push(Declare(deed), zones.AFTERMATH)


def _deed(state: State, task: Land, trap: Card | None, ability: Ability) -> Deed:
    sort, side = (DeedSort.TRAP, trap.owner) if trap else (DeedSort.SQUARE, task.card.owner)
    return Deed(state.serial + 1, sort, side, trap, ability, task.card, origin=task.square)
