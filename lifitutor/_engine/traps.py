"""Where a trap may be laid (rules 13 and 22)."""

from lifitutor._engine import zones
from lifitutor._engine.burning import not_pertinent
from lifitutor._engine.log import Grounds, Log, Objection, refuse
from lifitutor._game.abilities import Timing
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.state import State
from lifitutor._game.values import replace


def is_trap(card: Card) -> bool:
    return Timing.TRAP in card.timings


def square_objection(state: State, card: Card, square: int) -> Grounds:
    """Why a trap may not be laid here, if there is a reason."""
    board = state.setup.board
    if not board.has(square):
        return (written("13a", "trap-off-board", card=card, number=square),)
    if square in board.towers:
        return (written("13c", "trap-on-tower", card=card, square=square),)
    if board.special_at(square):
        return (written("13b", "trap-on-special", card=card, square=square),)
    if occupants := tuple(state.mercenaries_on(square)):
        return (
            written("22a", "trap-on-occupied", card=card, square=square, occupants=occupants),
            written("13d", "trap-needs-free-square", card=card),
        )
    if state.setup.readings.trap_area == "own" and board.half_of(square) is not card.owner:
        return (reading(13, "trap_area", "trap-own-half-only", card=card, square=square),)
    if other := state.trap_on(square):
        return (assumed("traps", "trap-on-trap", card=card, square=square, trap=other),)
    return ()


def misplaced(state: State, card: Card, square: int | None) -> Objection | None:
    """Rule 13 forbids the square, but does not say what becomes of the card."""
    grounds: Grounds = ()
    if square is not None:
        grounds = square_objection(state, card, square)
    elif all(square_objection(state, card, each) for each in free_squares(state)):
        grounds = (written("13a", "trap-no-room", card=card),)
    if not grounds:
        return None
    option = state.setup.readings.misplaced_trap
    fate = reading(13, "misplaced_trap", f"trap-misplaced-{option}", card=card)
    return not_pertinent(card, *grounds, fate) if option == "burned" else refuse(*grounds, fate)


def free_squares(state: State) -> list[int]:
    """The squares worth asking `square_objection` about."""
    taken = {placed.square for placed in state.field}
    return [square for square in range(1, state.setup.board.squares + 1) if square not in taken]


def lay(state: State, card: Card, square: int, log: Log) -> State:
    if grounds := square_objection(state, card, square):
        log.cite(state, *grounds, assumed("answers", "trap-foiled", card=card))
        return state
    state = zones.next_serial(zones.stop_playing(state, card))
    state = replace(state, traps=(*state.traps, zones.arriving(state, card, square)))
    log.cite(state, written("13a", "trap-laid", card=card, square=square))
    if state.setup.house_rules.trap_face == "down":
        log.cite(state, assumed("traps", "trap-face-down", card=card))
    if state.setup.board.half_of(square) is not card.owner:
        log.cite(state, reading(13, "trap_area", "trap-in-enemy-half", card=card, square=square))
    return state
