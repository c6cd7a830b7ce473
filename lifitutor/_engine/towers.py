"""Taking a tower (rule 7): ways round its guard, the winner's choice, and specials (rule 1)."""

from lifitutor._engine import paths, zones
from lifitutor._engine.log import Grounds, Log, Objection, asked, refuse
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import AskOccupy, Vacate
from lifitutor.actions import Occupy


def besieged(state: State) -> set[int]:
    """The towers on which a guard holds an enemy."""
    board = state.setup.board
    return {
        p.square
        for p in state.field
        if p.square in board.towers
        and board.half_of(p.square) is p.card.owner
        and state.enemies_on(p.square, p.card.owner)
    }


def besieges(state: State, side: Side) -> bool:
    return any(state.setup.board.half_of(tower) is not side for tower in besieged(state))


def pushes_a_guard(state: State, side: Side, card: Card) -> bool:
    board = state.setup.board
    if card.owner is side or (square := state.square_of(card) or 0) not in board.towers:
        return False
    return board.half_of(square) is card.owner and bool(state.enemies_on(square, card.owner))


def guard_objection(state: State, side: Side, card: Card) -> Grounds:
    """Rule 41 lets a Back lifo move any enemy, and rule 7 wants a guard beaten without lifi."""
    if state.setup.readings.tower_guard == "pushed" or not pushes_a_guard(state, side, card):
        return ()
    return (
        written("7b", "tower-guard-must-fall", card=card, square=state.square_of(card)),
        reading(41, "tower_guard", "tower-guard-stands", card=card),
    )


def leaving_by_lifo(state: State, side: Side, card: Card) -> Grounds:
    """What lets a Back lifo part enemies on a tower with no battle."""
    square, board = state.square_of(card) or 0, state.setup.board
    if square not in board.towers or not state.enemies_on(square, card.owner):
        return ()
    if pushes_a_guard(state, side, card):
        return (reading(7, "tower_guard", "tower-guard-pushed", card=card),)
    return (assumed("tower_siege", "tower-left-by-lifo", card=card),)


def tell_guards_removed(before: State, after: State, log: Log) -> None:
    if after.field is before.field or not (sieges := besieged(before)):
        return
    for tower in sorted(sieges - besieged(after)):
        owner = after.setup.board.half_of(tower)
        if owner and (cards := tuple(after.enemies_on(tower, owner))):
            log.cite(
                after, assumed("tower_siege", "tower-guard-removed", cards=cards, square=tower)
            )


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
        log.cite(state, written("7d", "tower-occupied", card=card, square=square))
        return state
    if paths.must_leave_tower(state, card):
        why = paths.special_leaves(card, square, "tower-steps-on")
    else:
        why = (
            written("7c", "tower-declined", card=card, square=square),
            assumed("towers", "tower-steps-on", card=card),
        )
    return paths.step_off_tower(state, card, 1, why, log)


def vacate(state: State, task: Vacate, log: Log) -> State:
    for card in state.mercenaries_on(task.square):
        if paths.must_leave_tower(state, card) and not state.enemies_on(task.square, card.owner):
            why = paths.special_leaves(card, task.square, "tower-steps-on")
            state = paths.step_off_tower(state.push(zones.AFTERMATH), card, 1, why, log)
    return state
