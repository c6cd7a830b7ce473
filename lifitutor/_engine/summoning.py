"""Bringing a mercenary onto the board: where (rule 1), and how many (rule 18)."""

from lifitutor._engine import (
    holding,
    paths,
    phases,
    sacrificing,
    standing,
    upkeep,
    whereabouts,
    zones,
)
from lifitutor._engine.log import Log, Objection, refuse
from lifitutor._game.abilities import SPECIAL, Suit, Timing
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.clauses import Clause
from lifitutor._game.events import Ruling, assumed, reading, written
from lifitutor._game.grounds import by_clause
from lifitutor._game.lifi import Face
from lifitutor._game.phases import PLAY
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import AskSacrifice, Cause, Deed, DeedSort, Sacrifice, Window
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor.actions import Summon


def places(state: State, side: Side) -> list[int]:
    """Where this player may put a mercenary, before rule 1 has its say."""
    board = state.setup.board
    if state.setup.house_rules.summon_place == "start_only":
        return [board.first_square(side)]
    towers = [t for t in board.towers if board.half_of(t) is side and not state.enemies_on(t, side)]
    return [board.first_square(side), *towers]


def options(state: State, side: Side) -> list[Summon]:
    """Each mercenary in hand, onto each of those places."""
    cards = of_suit(state.army(side).hand, Suit.MERCENARY)
    if not cards:
        return []
    squares = (None, *places(state, side)[1:])
    return [Summon(side, card, square) for card in cards for square in squares]


def place_objection(state: State, card: Card, square: int) -> Ruling | None:
    board = state.setup.board
    if square == board.first_square(card.owner):
        return None
    if card.kind is SPECIAL and square in board.towers:
        return written("1a", "summon-special-on-tower", card=card, square=square)
    if square not in places(state, card.owner):
        key = f"summon-wrong-place-{state.setup.house_rules.summon_place}"
        return assumed("summoning", key, card=card, square=square)
    return None


def _costs_a_sacrifice(state: State, card: Card) -> bool:
    return state.setup.house_rules.special_cost == "sacrifice" and card.kind is SPECIAL


def _cost_objection(state: State, action: Summon) -> Objection | None:
    side, card = action.by, action.card
    if not _costs_a_sacrifice(state, card):
        return None
    if action.pay and (grounds := sacrificing.unfit(state, side, None, action.pay)):
        return refuse(*grounds)
    if len(action.pay or ()) > 1 or not sacrificing.victims(state, side, None):
        return refuse(assumed("summoning", "summon-special-costs", card=card))
    return None


def anyone_to_summon(state: State, side: Side) -> bool:
    return any(not by_lifo_objection(state, Summon(side, card)) for card in state.army(side).hand)


def limit_reached(state: State, side: Side) -> Ruling | None:
    for mark in state.marks:
        limits_side = mark.effect.verb.keyword is Keyword.LIMIT_SUMMONS and mark.by is not side
        if limits_side and state.so_far.summons >= mark.effect.amount:
            source = standing.source_name(mark)
            return written(
                "18c", "summon-limited", side=side, source=source, count=mark.effect.amount
            )
    return standing.barred(state, side, Keyword.BAR_SUMMONS)


def objection(state: State, action: Summon) -> Objection | None:
    side = action.by
    if found := phases.phase_objection(state, side, PLAY) or by_lifo_objection(state, action):
        return found
    if ruling := limit_reached(state, side):
        return refuse(ruling)
    if state.setup.readings.summon_cost == "lifo" and Face.SUMMON not in state.army(side).lifi:
        return refuse(reading(18, "summon_cost", "summon-needs-lifo", side=side, card=action.card))
    return None


def by_lifo_objection(state: State, action: Summon) -> Objection | None:
    if found := whereabouts.not_in_hand(state, action.by, action.card):
        return found
    if action.card.is_prophecy:
        return refuse(assumed("piles", "summon-not-mercenary", card=action.card))
    if action.square is not None and (ruling := place_objection(state, action.card, action.square)):
        return refuse(ruling)
    return _cost_objection(state, action)


def summon(state: State, action: Summon, log: Log) -> State:
    if state.setup.readings.summon_cost == "lifo":
        state = zones.spend_lifo(state, action.by, Face.SUMMON)
        log.cite(state, reading(18, "summon_cost", "summon-spends-lifo", side=action.by))
    return _announce(state, action, log)


def summon_by_lifo(state: State, action: Summon, log: Log) -> State:
    state = zones.drop_face(state.pop(), Face.SUMMON)
    if state.so_far.swapped_only_card:
        log.cite(state, written("39c", "summon-after-swap", side=action.by, card=action.card))
    else:
        log.cite(state, assumed("lifi", "summon-by-lifo", side=action.by, card=action.card))
    return _announce(state.with_so_far(swapped_only_card=False), action, log)


def _announce(state: State, action: Summon, log: Log) -> State:
    side, card = action.by, action.card
    square = action.square or state.setup.board.first_square(side)
    state = zones.next_serial(zones.announce_from_hand(state, card))
    log.serial = state.serial
    deed = Deed(state.serial, DeedSort.SUMMON, side, card, square=square)
    state = state.push(Window(side, deed), zones.AFTERMATH)
    log.note(state, by_clause("9c"), "summon-announced", side=side, card=card, square=square)
    if not _costs_a_sacrifice(state, card):
        return state
    log.cite(state, assumed("summoning", "summon-special-costs", card=card))
    if action.pay:
        return state.push(Sacrifice(side, action.pay))
    return state.push(AskSacrifice(side, 1, Cause.COST, None))


def resolve(state: State, deed: Deed, log: Log) -> State:
    card, square = deed.card, deed.square
    assert card is not None and square is not None
    if place_objection(state, card, square):  # an answer has brought an enemy onto the tower
        square = state.setup.board.first_square(deed.by)
    count = state.so_far.summons + 1
    state = enter_board(zones.stop_playing(state, card).with_so_far(summons=count), card, square)
    on_tower = square in state.setup.board.towers
    key = "summon-on-tower" if on_tower else "summon-on-first-square"
    log.cite(state, assumed("summoning", key, card=card, square=square))
    if count > 1:
        clause: Clause = "18b" if card.kind is SPECIAL else "18a"
        log.cite(state, written(clause, "summon-no-cap", side=deed.by, card=card, count=count))
    tell_arrival(state, card, square, log)
    return zones.fire(state, card, card.abilities_timed(Timing.IF_SUMMONED), state.serial)


def enter_board(state: State, card: Card, square: int) -> State:
    state = zones.next_serial(state)
    state = replace(state, field=(*state.field, zones.arriving(state, card, square)))
    return holding.begin_always(state, card) if card.abilities else state


def tell_arrival(state: State, card: Card, square: int, log: Log) -> None:
    paths.tell_company(state, card, square, log)
    if trap := state.trap_on(square):
        log.cite(state, assumed("summon_no_landing", "summon-on-trap", card=card, trap=trap))
    upkeep.tell_first_firing(state, card, log)
