"""Abilities that fire by themselves: their order, and loops of them."""

from collections.abc import Hashable

from lifitutor._engine import costs, zones
from lifitutor._engine.declaring import latest_serial
from lifitutor._engine.log import Log
from lifitutor._game.abilities import EACH_OWN_TURN, EACH_TURN, Kind
from lifitutor._game.events import assumed
from lifitutor._game.state import State
from lifitutor._game.tasks import (
    Aftermath,
    Declare,
    Deed,
    DeedSort,
    Fire,
    ForgetLoop,
    Land,
    Lineage,
    Vacate,
)
from lifitutor._game.values import replace


def release(state: State, task: Aftermath, log: Log) -> State:
    """A deed has finished: what it set off happens now."""
    if not task.waiting:
        return state
    fires = [replace(t, lineage=task.lineage) for t in task.waiting if isinstance(t, Fire)]
    fires.sort(key=lambda fire: (fire.card.owner is not state.turn, fire.arrival))
    if len(cards := tuple(dict.fromkeys([fire.card for fire in fires]))) > 1:
        log.cite(state, assumed("triggers", "fire-order", cards=cards))
    towers = [t for t in task.waiting if isinstance(t, Vacate)]
    landings = [t for t in task.waiting if isinstance(t, Land)]
    return state.push(*towers, *fires, *landings)


def fire(state: State, task: Fire, log: Log) -> State:
    card, ability = task.card, task.ability
    recurring = ability.timing in (EACH_TURN, EACH_OWN_TURN)
    left_play = recurring and task.in_play and not zones.placed_of(state, card)
    if left_play:
        log.cite(state, assumed("triggers", "fire-lapses", card=card))
        return state
    if card in state.so_far.looping:
        return state
    lineage: Lineage = frozenset()
    if task.lineage is not None:
        if (situation := _situation(state, task)) in task.lineage:
            log.cite(state, assumed("loops", "fire-loop", card=card))
            state = state.with_so_far(looping=state.so_far.looping | {card})
            return replace(state, agenda=(*state.agenda, ForgetLoop()))
        lineage = task.lineage | {situation}
    state = zones.next_serial(state)
    log.note(state, task.ground, "fire-now", card=card, timing=ability.timing.value)
    subject = None if card.kind is Kind.PROPHECY else card
    deed = Deed(
        state.serial,
        DeedSort.POWER,
        card.owner,
        card,
        ability,
        subject,
        against=latest_serial(state),
        from_play=task.in_play,
    )
    if (ability.sacrifice or ability.discard) and not costs.unaffordable(state, deed):
        log.cite(state, assumed("triggers", "fire-must-pay", card=card, side=card.owner))
    return state.push(Declare(deed), Aftermath(lineage=lineage))


def _situation(state: State, task: Fire) -> Hashable:
    """All that can change how a chain goes on. Lifi cannot, and may grow without end."""
    piles = [(frozenset(a.hand), frozenset(a.grave), len(a.deck)) for a in (state.red, state.blue)]
    squares = frozenset([(placed.card, placed.square) for placed in state.field + state.traps])
    return task.card, task.ability, squares, frozenset(state.marks), *piles


def forget_loop(state: State, task: ForgetLoop, log: Log) -> State:
    return state.with_so_far(looping=frozenset())
