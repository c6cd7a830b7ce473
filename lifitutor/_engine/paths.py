"""Getting from square to square, by any means: what holds a mercenary (rules 6 and 7), where a
special may not end (rule 1), and sharing squares (rule 8)."""

from lifitutor._engine import allowances, occasions, standing, winning
from lifitutor._engine.log import Grounds, Log
from lifitutor._game.abilities import SPECIAL
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed, reading, written
from lifitutor._game.grounds import Ground
from lifitutor._game.sides import Side
from lifitutor._game.state import Placed, State
from lifitutor._game.tasks import Land, Vacate
from lifitutor._game.terms import Ban, Knack, Occasion, Stat
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword

_BLOCK = Keyword.BLOCK  # quicker than through its enum, and asked before every step


def is_blocked(state: State, card: Card) -> bool:
    return state.mark_on(card, _BLOCK) is not None


def blocked(state: State, side: Side) -> tuple[Card, ...]:
    cards = state.mercenaries(side) if state.in_force_for(_BLOCK) else ()
    return tuple([card for card in cards if is_blocked(state, card)])


def is_kept_from_attacking(state: State, card: Card) -> bool:
    return is_blocked(state, card) and state.setup.house_rules.block_stops == "move_and_attack"


def held(state: State, card: Card, square: int) -> Grounds:
    """Why this mercenary cannot go forward at all, if there is a reason."""
    if state.marks and state.mark_on(card, _BLOCK):
        return (assumed("blocking", "move-blocked", card=card),)
    board, side = state.setup.board, card.owner
    if square in board.open_road[side]:
        return ()
    if not board.is_on_route(side, square):
        return (off_route(card, square),)
    if square == board.last_square(side) and (grounds := winning.end_of_route(state, card)):
        return grounds
    if not (enemies := tuple(state.enemies_on(square, side))):
        return ()
    if not (grounds := _held_by(state, card, square, enemies)):
        return ()
    free, exception = standing.excepted(state, card, Knack.WALKS_PAST, 6)
    return () if free else grounds + exception


def off_route(card: Card, square: int) -> Ruling:
    return assumed("off_route", "game-stranded", card=card, side=card.owner, square=square)


def cannot_go_back(state: State, card: Card, square: int) -> Grounds:
    board = state.setup.board
    if board.progress(card.owner, square):
        return ()
    if not board.is_on_route(card.owner, square):
        return (off_route(card, square),)
    return (assumed("back_limit", "move-back-limit", card=card, square=square),)


def _held_by(state: State, card: Card, square: int, enemies: tuple[Card, ...]) -> Grounds:
    board, side = state.setup.board, card.owner
    told = {"card": card, "enemies": enemies, "square": square}
    if square in board.towers:
        shared = written("6c", "move-held-on-tower", **told)
        if board.half_of(square) is side:
            return (shared,)
        return (written("7a", "move-must-take-tower", **told), shared)
    if square not in board.first_squares:
        return ()
    at_home = square == board.first_square(side)
    if state.setup.readings.first_square == ("invader" if at_home else "owner"):
        return ()
    key = "move-held-on-own-first" if at_home else "move-held-on-enemy-first"
    return (reading(6, "first_square", key, **told),)


def special_barred(state: State, card: Card, square: int) -> Ruling | None:
    """Why this mercenary's movement may not end on that square: rule 1, or a card."""
    if square not in state.setup.board.towers:
        return None
    if state.is_attentive and (ruling := standing.forbidden(state, Ban.ENTER_TOWER, card)):
        return ruling
    if card.kind is not SPECIAL:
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


def _end_of(state: State, card: Card, origin: int, steps: int) -> int:
    """The destination of this very mercenary, which cards may have a say in."""
    if not state.is_attentive or steps < 0:
        return destination(state, card.owner, origin, steps)
    if standing.excepted(state, card, Knack.WALKS_PAST, 7)[0]:
        end = state.setup.board.ahead(card.owner, origin, steps)
    else:
        end = destination(state, card.owner, origin, steps)
    for placed in _passed(state, card.owner, origin, end):
        if _bars_the_way(state, placed.card, card):
            return placed.square
    return end


def _passed(state: State, side: Side, origin: int, end: int) -> list[Placed]:
    """In the order in which they are met."""
    squares = state.setup.board.between(side, origin, end)
    met = [placed for placed in state.field if placed.square in squares]
    return sorted(met, key=lambda placed: squares.index(placed.square))


def _bars_the_way(state: State, guard: Card, card: Card) -> Ruling | None:
    if guard.owner is card.owner:
        return None
    return standing.forbidden(state, Ban.BE_PASSED, guard, other=card)


def _enemy_towers_between(state: State, side: Side, origin: int, end: int) -> list[int]:
    board = state.setup.board
    passed = board.between(side, origin, end)
    return [
        square for square in passed if square in board.towers and state.enemies_on(square, side)
    ]


def travel_objection(state: State, card: Card, origin: int, steps: int) -> Grounds:
    """Why this mercenary may not move that many squares forward, or back if negative."""
    if steps > 0 and (grounds := held(state, card, origin)):
        return grounds
    if steps < 0 and (grounds := cannot_go_back(state, card, origin)):
        return grounds
    if steps and (card.kind is SPECIAL or state.is_attentive):
        end = _end_of(state, card, origin, steps)
        if barred := special_barred(state, card, end):
            return (barred,)
    return ()


def someone_who_can_move(state: State) -> Card | None:
    """One of the active player's mercenaries that could move, by the dice if they are thrown."""
    dice = state.so_far.dice
    for placed in state.field:
        card, square = placed.card, placed.square
        if card.owner is not state.turn or (state.is_attentive and kept_from_moving(state, card)):
            continue
        if not (
            travel_objection(state, card, square, allowances.steps(state, card, dice))
            if dice
            else held(state, card, square)
        ):
            return card
    return None


def kept_from_moving(state: State, card: Card) -> Grounds:
    """By the dice, and by a card."""
    if ruling := standing.forbidden(state, Ban.MOVE, card):
        return (ruling,)
    if not allowances.dice_of(state, card):
        sources = standing.altered_by(state, Stat.DICE, card)
        return (assumed("changed_dice", "board-no-moves", card=card, sources=sources),)
    return allowances.used_up(state, Stat.MOVES, card)


def travel(
    state: State, card: Card, steps: int, ground: Ground, log: Log, by_dice: bool = False
) -> State:
    """Moves a mercenary that is free to go. A special stops short of a tower that bars it."""
    board, side, origin = state.setup.board, card.owner, state.square_of(card)
    assert origin is not None
    if steps > 0 and origin == board.last_square(side):
        _tell_departure(state, card, origin, log)
        return winning.pass_through(state, card, log)
    end = _end_of(state, card, origin, steps)
    while end != origin and (barred := special_barred(state, card, end)):
        end = board.ahead(side, end, 1 if steps < 0 else -1)
        log.cite(state, barred, assumed("special_leaves_tower", "tower-stops-short", card=card))
    if end == origin:
        return state
    if steps > 0:
        _tell_departure(state, card, origin, log)
    if end == board.last_square(side) and _runs_off(state, card, origin, steps):
        return winning.pass_through(state, card, log)
    state = relocate(state, card, origin, end, by_dice)
    log.note(state, ground, "move-made", card=card, origin=origin, square=end)
    _tell_route(state, card, origin, end, steps, log)
    if not state.is_attentive:
        _tell_landing(state, card, end, log)
        return state
    if by_dice:
        state = occasions.happened(state, Occasion.MOVES, card)
    for placed in _passed(state, side, origin, end) if steps > 0 else ():
        state = occasions.happened(state, Occasion.PASSES, card, other=placed.card)
    return arrive(state, card, end, log)


def _runs_off(state: State, card: Card, origin: int, steps: int) -> bool:
    """Whether it has the steps to pass the end of its route, and nothing stops it there."""
    board, victory = state.setup.board, state.setup.game.victory
    last = board.last_square(card.owner)
    if not (victory and victory.arrive and steps > (board.lead(card.owner, last, origin) or 0)):
        return False
    return state.setup.house_rules.overshoot == "passes" and not held(state, card, last)


def arrive(state: State, card: Card, square: int, log: Log) -> State:
    _tell_landing(state, card, square, log)
    winning.tell_shortcut(state, card, log)
    return occasions.happened(state, Occasion.LANDS, card)


def step_off_tower(state: State, card: Card, direction: int, why: Grounds, log: Log) -> State:
    """Moves one square on (1) or back (-1), whatever would otherwise hold the mercenary."""
    board, origin = state.setup.board, state.square_of(card)
    assert origin is not None
    end = board.ahead(card.owner, origin, direction)
    shuns_towers = card.kind is SPECIAL or standing.forbidden(state, Ban.ENTER_TOWER, card)
    if end == origin:  # it changed sides on a tower that is off its new route
        end = board.first_square(card.owner)
        why = (why[0], assumed("off_route", "game-restarts", card=card, side=card.owner))
    while shuns_towers and end in board.towers:
        end = board.ahead(card.owner, end, direction)
    log.cite(state, *why)
    state = relocate(state, card, origin, end, by_dice=False)
    log.note(state, why[-1].ground, "move-made", card=card, origin=origin, square=end)
    return arrive(state, card, end, log)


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


def relocate(state: State, card: Card, origin: int, end: int, by_dice: bool) -> State:
    board, former = state.setup.board, origin if state.is_attentive else 0
    sets_out = card.taken and board.half_of(origin) is card.owner
    field = [
        replace(p, square=end, former=former, marched=p.marched or sets_out, wins_from=0)
        if p.card == card
        else p
        for p in state.field
    ]
    state = replace(state, field=tuple(field))
    if origin in board.towers:
        state = state.set_off(Vacate(origin))
    if board.special_at(end) or state.trap_on(end):
        state = state.set_off(Land(card, end, by_dice))
    return state


def _tell_departure(state: State, card: Card, origin: int, log: Log) -> None:
    if not (enemies := tuple(state.enemies_on(origin, card.owner))):
        return
    told = {"card": card, "enemies": enemies, "square": origin}
    exception = standing.excepted(state, card, Knack.WALKS_PAST, 6)[1]
    if exception and _held_by(state, card, origin, enemies):
        log.cite(state, *exception)
    elif origin == state.setup.board.first_square(card.owner):
        log.cite(state, reading(6, "first_square", "move-leaves-own-first", **told))
    elif origin == state.setup.board.first_square(card.owner.other):
        log.cite(state, reading(6, "first_square", "move-leaves-enemy-first", **told))
    else:
        log.cite(state, written("6a", "move-walks-past", **told))


def _tell_route(state: State, card: Card, origin: int, end: int, steps: int, log: Log) -> None:
    board, side = state.setup.board, card.owner
    if end != board.ahead(side, origin, steps):
        guards = state.mercenaries_on(end) if state.is_attentive and steps > 0 else ()
        if bans := [ban for guard in guards if (ban := _bars_the_way(state, guard, card))]:
            log.cite(state, bans[0])
        elif steps > 0 and end in board.towers:
            log.cite(state, reading(7, "roadblock", "tower-stops-passer", card=card, square=end))
    elif (made := board.lead(side, end, origin) or 0) < steps and steps > 0:
        log.cite(state, winning.stops_at_the_end(state, card, end))
    elif made > steps:
        log.cite(state, assumed("back_limit", "move-back-limit", card=card, square=end))
    if steps > 1:
        for tower in _enemy_towers_between(state, side, origin, end):
            if state.setup.readings.roadblock == "passing":
                log.cite(state, *standing.excepted(state, card, Knack.WALKS_PAST, 7)[1])
            else:
                log.cite(state, reading(7, "roadblock", "tower-passed", card=card, square=tower))
    for trap in state.traps:
        if trap.square in board.between(side, origin, end):
            told = {"card": card, "trap": trap.card, "square": trap.square}
            log.cite(state, written("13e", "trap-passed", **told))


def _tell_landing(state: State, card: Card, square: int, log: Log) -> None:
    tell_company(state, card, square, log)
    board = state.setup.board
    if square == board.last_square(card.owner):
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
    free, exception = standing.excepted(state, card, Knack.WALKS_PAST, 7)
    if enemies and free:
        log.cite(state, *exception)
    elif enemies:
        log.cite(state, written("7a", "tower-must-fight", **told))
    else:
        log.cite(state, written("7d", "tower-no-fight", **told))


def tell_company(state: State, card: Card, square: int, log: Log) -> None:
    if others := tuple([other for other in state.mercenaries_on(square) if other != card]):
        log.cite(state, written("8c", "move-shares", card=card, others=others, square=square))
