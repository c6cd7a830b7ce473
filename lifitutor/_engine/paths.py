"""Getting from square to square, by any means: what holds a mercenary (rules 6 and 7), where a
special may not end (rule 1), and sharing squares (rule 8)."""

from lifitutor._engine import winning, zones
from lifitutor._engine.log import Grounds, Log
from lifitutor._game.abilities import SPECIAL
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed, reading, written
from lifitutor._game.grounds import Ground
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Land, Vacate
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword

_BLOCK = Keyword.BLOCK  # quicker than through its enum, and asked before every step


def is_blocked(state: State, card: Card) -> bool:
    return state.mark_on(card, _BLOCK) is not None


def is_kept_from_attacking(state: State, card: Card) -> bool:
    return is_blocked(state, card) and state.setup.house_rules.block_stops == "move_and_attack"


def held(state: State, card: Card, square: int) -> Grounds:
    """Why this mercenary cannot go forward at all, if there is a reason."""
    if state.marks and is_blocked(state, card):
        return (assumed("blocking", "move-blocked", card=card),)
    board, side = state.setup.board, card.owner
    on_tower = square in board.towers
    if not (on_tower or square == 1 or square == board.squares):
        return ()
    if square == board.first_square(side.other) and (grounds := winning.end_of_track(state, card)):
        return grounds
    if not (enemies := tuple(state.enemies_on(square, side))):
        return ()
    told = {"card": card, "enemies": enemies, "square": square}
    if on_tower:
        shared = written("6c", "move-held-on-tower", **told)
        if board.half_of(square) is side:
            return (shared,)
        return (written("7a", "move-must-take-tower", **told), shared)
    at_home = square == board.first_square(side)
    if state.setup.readings.first_square == ("invader" if at_home else "owner"):
        return ()
    key = "move-held-on-own-first" if at_home else "move-held-on-enemy-first"
    return (reading(6, "first_square", key, **told),)


def special_barred(state: State, card: Card, square: int) -> Ruling | None:
    """Why this mercenary's movement may not end on that square (rule 1)."""
    if card.kind is not SPECIAL or square not in state.setup.board.towers:
        return None
    option = state.setup.readings.special_on_tower
    if option == "placement_only":
        return None
    if option == "fight_only" and state.enemies_on(square, card.owner):
        return None
    return reading(1, "special_on_tower", f"tower-barred-{option}", card=card, square=square)


def destination(state: State, side: Side, origin: int, steps: int) -> int:
    end = state.setup.board.ahead(side, origin, steps)
    if steps > 0 and state.setup.readings.roadblock == "passing":
        return next(iter(_enemy_towers_between(state, side, origin, end)), end)
    return end


def _enemy_towers_between(state: State, side: Side, origin: int, end: int) -> list[int]:
    low, high = sorted((origin, end))
    towers = [t for t in state.setup.board.towers if low < t < high and state.enemies_on(t, side)]
    return sorted(towers, reverse=end < origin)


def travel_objection(state: State, card: Card, origin: int, steps: int) -> Grounds:
    """Why this mercenary may not move that many squares forward, or back if negative."""
    if steps > 0 and (grounds := held(state, card, origin)):
        return grounds
    if steps < 0 and origin == state.setup.board.first_square(card.owner):
        return (assumed("back_limit", "move-back-limit", card=card, square=origin),)
    if card.kind is SPECIAL:
        end = destination(state, card.owner, origin, steps)
        if barred := special_barred(state, card, end):
            return (barred,)
    return ()


def someone_who_can_move(state: State) -> Card | None:
    """One of the active player's mercenaries that could move, by the dice if they are thrown."""
    steps = sum(state.so_far.dice)
    for placed in state.field:
        card, square = placed.card, placed.square
        if card.owner is state.turn and not (
            travel_objection(state, card, square, steps) if steps else held(state, card, square)
        ):
            return card
    return None


def travel(
    state: State, card: Card, steps: int, ground: Ground, log: Log, by_dice: bool = False
) -> State:
    """Moves a mercenary that is free to go. A special stops short of a tower that bars it."""
    board, side, origin = state.setup.board, card.owner, state.square_of(card)
    assert origin is not None
    if steps > 0 and origin == board.first_square(side.other):
        _tell_departure(state, card, origin, log)
        return winning.pass_through(state, card, log)
    end = destination(state, side, origin, steps)
    while end != origin and (barred := special_barred(state, card, end)):
        end += 1 if end < origin else -1
        log.cite(state, barred, assumed("special_leaves_tower", "tower-stops-short", card=card))
    if end == origin:
        return state
    if steps > 0:
        _tell_departure(state, card, origin, log)
    state = _relocate(state, card, origin, end, by_dice)
    log.note(state, ground, "move-made", card=card, origin=origin, square=end)
    _tell_route(state, card, origin, end, steps, log)
    _tell_landing(state, card, end, log)
    return state


def step_off_tower(state: State, card: Card, direction: int, why: Grounds, log: Log) -> State:
    """Moves one square on (1) or back (-1), whatever would otherwise hold the mercenary."""
    board, origin = state.setup.board, state.square_of(card)
    assert origin is not None
    end = board.ahead(card.owner, origin, direction)
    while card.kind is SPECIAL and end in board.towers:
        end = board.ahead(card.owner, end, direction)
    log.cite(state, *why)
    state = _relocate(state, card, origin, end, by_dice=False)
    log.note(state, why[-1].ground, "move-made", card=card, origin=origin, square=end)
    _tell_landing(state, card, end, log)
    return state


def must_leave_tower(state: State, card: Card) -> bool:
    return card.kind is SPECIAL and state.setup.readings.special_on_tower != "placement_only"


def special_leaves(card: Card, square: int, key: str) -> Grounds:
    return (
        reading(1, "special_on_tower", "tower-special-cannot-stay", card=card, square=square),
        assumed("special_leaves_tower", key, card=card),
    )


def send_specials_back(state: State, log: Log) -> State:
    for placed in state.field:
        if placed.square in state.setup.board.towers and must_leave_tower(state, placed.card):
            why = special_leaves(placed.card, placed.square, "tower-steps-back")
            state = step_off_tower(state, placed.card, -1, why, log)
    return state


def _relocate(state: State, card: Card, origin: int, end: int, by_dice: bool) -> State:
    field = tuple([replace(p, square=end) if p.card == card else p for p in state.field])
    state, board = replace(state, field=field), state.setup.board
    if origin in board.towers:
        state = zones.set_off(state, Vacate(origin))
    if board.special_at(end) or state.trap_on(end):
        state = zones.set_off(state, Land(card, end, by_dice))
    return state


def _tell_departure(state: State, card: Card, origin: int, log: Log) -> None:
    if not (enemies := tuple(state.enemies_on(origin, card.owner))):
        return
    told = {"card": card, "enemies": enemies, "square": origin}
    if origin == state.setup.board.first_square(card.owner):
        log.cite(state, reading(6, "first_square", "move-leaves-own-first", **told))
    elif origin == state.setup.board.first_square(card.owner.other):
        log.cite(state, reading(6, "first_square", "move-leaves-enemy-first", **told))
    else:
        log.cite(state, written("6a", "move-walks-past", **told))


def _tell_route(state: State, card: Card, origin: int, end: int, steps: int, log: Log) -> None:
    board, side = state.setup.board, card.owner
    if end != board.ahead(side, origin, steps):
        if steps > 0 and end in board.towers:
            log.cite(state, reading(7, "roadblock", "tower-stops-passer", card=card, square=end))
    elif abs(end - origin) < steps:
        log.cite(state, assumed("winning", "move-stops-at-end", card=card, square=end))
    elif abs(end - origin) < -steps:
        log.cite(state, assumed("back_limit", "move-back-limit", card=card, square=end))
    if steps > 1:
        for tower in _enemy_towers_between(state, side, origin, end):
            log.cite(state, reading(7, "roadblock", "tower-passed", card=card, square=tower))
    for trap in state.traps:
        if origin < trap.square < end or end < trap.square < origin:
            told = {"card": card, "trap": trap.card, "square": trap.square}
            log.cite(state, written("13e", "trap-passed", **told))


def _tell_landing(state: State, card: Card, square: int, log: Log) -> None:
    tell_company(state, card, square, log)
    board = state.setup.board
    if square == board.first_square(card.owner.other):
        winning.tell_end_reached(state, card, log)
    if square not in board.towers:
        return
    enemies = tuple(state.enemies_on(square, card.owner))
    told = {"card": card, "enemies": enemies, "square": square}
    if card.kind is SPECIAL:
        key = f"tower-special-{state.setup.readings.special_on_tower}"
        log.cite(state, reading(1, "special_on_tower", key, **told))
    if board.half_of(square) is card.owner:
        return
    if enemies:
        log.cite(state, written("7a", "tower-must-fight", **told))
    else:
        log.cite(state, written("7d", "tower-no-fight", **told))


def tell_company(state: State, card: Card, square: int, log: Log) -> None:
    if others := tuple([other for other in state.mercenaries_on(square) if other != card]):
        log.cite(state, written("8c", "move-shares", card=card, others=others, square=square))
