"""Bringing a mercenary onto the board, and how many may come (rule 18)."""

from lifitutor._engine import (
    asking,
    holding,
    occasions,
    paths,
    phases,
    placing,
    queries,
    reporting,
    sacrificing,
    standing,
    summon_terms,
    upkeep,
    whereabouts,
    winning,
    zones,
)
from lifitutor._engine.log import Log, Objection, refuse, source_of
from lifitutor._engine.summon_places import place_objection, places
from lifitutor._game.abilities import MERCENARIES, SPECIAL, Effect, Timing
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.clauses import Clause
from lifitutor._game.events import Ruling, assumed, reading, written
from lifitutor._game.grounds import Ground, by_assumption, by_clause
from lifitutor._game.lifi import Face
from lifitutor._game.phases import PLAY
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import (
    Announce,
    AskSacrifice,
    Bring,
    Cause,
    Deed,
    DeedSort,
    Sacrifice,
    Window,
)
from lifitutor._game.terms import Ban, Occasion, Stat, Zone
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor.actions import Summon

_LIMIT = Keyword.LIMIT_SUMMONS  # quicker than through its enum, and asked of every mark


def options(state: State, side: Side) -> list[Summon]:
    """Each mercenary in hand, onto each of those places."""
    cards = of_suit(state.army(side).hand, MERCENARIES)
    if not cards:
        return []
    squares = (None, *places(state, side)[1:])
    found = [Summon(side, card, square) for card in cards for square in squares]
    for card in cards:
        if card.looks_around:
            further = summon_terms.further_places(state, card)
            found += [Summon(side, card, sq) for sq in further if sq not in places(state, side)]
    return found


def _costs_a_sacrifice(state: State, card: Card) -> bool:
    return state.setup.house_rules.special_cost == "sacrifice" and card.kind is SPECIAL


def _cost_objection(state: State, action: Summon) -> Objection | None:
    side, card = action.by, action.card
    if not _costs_a_sacrifice(state, card):
        return None
    if action.pay and (grounds := sacrificing.unfit(state, side, None, action.pay)):
        return refuse(*grounds)
    costs = assumed("summoning", "summon-special-costs", card=card)
    held = len(sacrificing.victims(state, side, None))
    if len(action.pay or ()) > 1 or not held:
        return refuse(costs)
    due = 1 + sum(ability.sacrifice for ability in card.abilities_timed(Timing.TO_SUMMON))
    if held < due:  # the card's own price comes on top
        told = {"source": card, "side": side, "count": due, "held": held}
        return refuse(costs, written("17a", "cost-no-sacrifice", **told))
    return None


def anyone_to_summon(state: State, side: Side) -> bool:
    return any(not by_lifo_objection(state, Summon(side, card)) for card in state.army(side).hand)


def _made(state: State, side: Side) -> int:
    return state.so_far.summons if side is state.turn else state.so_far.summons_off_turn


def limit_reached(state: State, side: Side) -> Ruling | None:
    return _limit_after(state, side, _made(state, side)) if state.marks else None


def _limit_after(state: State, side: Side, made: int) -> Ruling | None:
    for mark in state.in_force:
        limits_side = mark.effect.verb.keyword is _LIMIT and mark.binds(side)
        if limits_side and isinstance(most := mark.effect.amount, int) and made >= most:
            source = standing.source_name(mark)
            return written("18c", "summon-limited", side=side, source=source, count=most)
    if made >= (most := standing.altered(state, Stat.SUMMONS, side, queries.EVERY)):
        sources = standing.altered_by(state, Stat.SUMMONS, side)
        return written("18c", "summon-limited", side=side, source=sources[-1], count=most)
    return standing.forbidden(state, Ban.SUMMON, side)


def card_objection(state: State, action: Summon) -> Objection | None:
    """What keeps this very card from being summoned, wherever it comes from."""
    card = action.card
    ban = state.marks and standing.forbidden(state, Ban.SUMMON, action.by, other=card)
    if ban and ban != standing.forbidden(state, Ban.SUMMON, action.by):
        return refuse(ban)
    if found := _cost_objection(state, action):
        return found
    if Timing.TO_SUMMON not in card.timings:
        return None
    return summon_terms.objection(state, _paying(state, action))


def _paying(state: State, action: Summon) -> Deed:
    pay = () if _costs_a_sacrifice(state, action.card) else action.pay or ()
    return summon_terms.deed_of(state, action.card, pay)


def objection(state: State, action: Summon) -> Objection | None:
    side = action.by
    return (
        phases.phase_objection(state, side, PLAY)
        or by_lifo_objection(state, action)
        or _allowance_objection(state, side, action.card)
    )


def legal_summons(state: State, side: Side) -> list[Summon]:
    """Of the active player, in the play phase. What is allowed them is asked once for all."""
    found = options(state, side)
    if not found or _allowance_objection(state, side, found[0].card):
        return []
    return [action for action in found if not _entry_objection(state, action)]


def _allowance_objection(state: State, side: Side, card: Card) -> Objection | None:
    if ruling := limit_reached(state, side):
        return refuse(ruling)
    if state.setup.readings.summon_cost == "lifo" and Face.SUMMON not in state.army(side).lifi:
        return refuse(reading(18, "summon_cost", "summon-needs-lifo", side=side, card=card))
    return None


def by_lifo_objection(state: State, action: Summon) -> Objection | None:
    if found := whereabouts.not_in_hand(state, action.by, action.card):
        return found
    if action.card.is_prophecy:
        return refuse(assumed("piles", "summon-not-mercenary", card=action.card))
    return _entry_objection(state, action)


def _entry_objection(state: State, action: Summon) -> Objection | None:
    ruling = None if action.square is None else place_objection(state, action.card, action.square)
    if ruling and action.square not in summon_terms.further_places(state, action.card):
        return refuse(ruling)
    return card_objection(state, action) if state.is_attentive else _cost_objection(state, action)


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


def bring(state: State, task: Bring, log: Log) -> State:
    card, own = task.card, task.own
    side, action = own.owner, Summon(own.owner, own, task.square)
    if card not in state.cards_of(card.owner) or queries.zone_of(state, card) in (None, Zone.PLAY):
        return state
    limit, found = limit_reached(state, side), card_objection(state, action)
    if grounds := (limit,) if limit else found.grounds if found else ():
        log.cite(state, *grounds)
        return state
    zone = queries.zone_of(state, card)
    destroyed = state.army(card.owner).destroyed  # remembered until it is on the board (rule 23)
    state = zones.take_out(state, card).with_army(card.owner, destroyed=destroyed)
    state = reporting.add(zones.hand_over(state, card, own), (own,))
    state = state.with_army(side, playing=(*state.army(side).playing, own))
    return announce(state, action, by_assumption("card_summons"), zone, log)


def _announce(state: State, action: Summon, log: Log) -> State:
    state = zones.announce_from_hand(state, action.card).push(zones.AFTERMATH)
    log.serial = state.serial + 1
    return announce(state, action, by_clause("9c"), Zone.HAND, log)


def announce(state: State, action: Summon, ground: Ground, zone: Zone | None, log: Log) -> State:
    """Of a card that has been taken from where it was."""
    side, card = action.by, action.card
    square = action.square or state.setup.board.first_square(side)
    state = zones.next_serial(state)
    granted = action.square is not None and place_objection(state, card, square) is not None
    deed = Deed(
        state.serial, DeedSort.SUMMON, side, card, square=square, came_from=zone, aimed=granted
    )
    state = state.push(Window(side, deed))
    if state.is_attentive:
        state = state.push(Announce(deed))
    log.note(state, ground, "summon-announced", side=side, card=card, square=square)
    if Timing.TO_SUMMON in card.timings:
        state = summon_terms.pay(state, _paying(state, action))
    if not _costs_a_sacrifice(state, card):
        return state
    log.cite(state, assumed("summoning", "summon-special-costs", card=card))
    if action.pay:
        return state.push(Sacrifice(side, action.pay))
    return state.push(AskSacrifice(side, 1, Cause.COST, None))


def resolve(state: State, deed: Deed, log: Log) -> State:
    card, square = deed.card, deed.square
    assert card is not None and square is not None
    # An answer may have brought an enemy onto the tower.
    if not deed.aimed and place_objection(state, card, square):
        square = state.setup.board.first_square(deed.by)
    count = _made(state, deed.by) + 1
    counted = {"summons" if deed.by is state.turn else "summons_off_turn": count}
    state = enter_board(zones.stop_playing(state, card).with_so_far(**counted), card, square)
    on_tower = square in state.setup.board.towers
    key = "summon-on-tower" if on_tower else "summon-on-first-square"
    if deed.aimed:
        log.cite(state, assumed("card_summons", "send-enters", card=card, square=square))
    else:
        log.cite(state, assumed("summoning", key, card=card, square=square))
    if state.is_attentive:
        state = _back_from_the_grave(state, card, log)
    if count > 1:
        clause: Clause = "18b" if card.kind is SPECIAL else "18a"
        is_capped = state.marks and _limit_after(state, deed.by, queries.EVERY - 1)
        key = "summon-within-cap" if is_capped else "summon-no-cap"
        log.cite(state, written(clause, key, side=deed.by, card=card, count=count))
    tell_arrival(state, card, square, log)
    state = zones.fire(state, card, card.abilities_timed(Timing.IF_SUMMONED), state.serial)
    return occasions.happened(state, Occasion.SUMMONED, card, zone=deed.came_from)


def _back_from_the_grave(state: State, card: Card, log: Log) -> State:
    home = card.home
    if card.taken:
        log.cite(state, assumed("control", "send-serves", card=card, side=card.owner))
    if home not in (destroyed := state.army(home.owner).destroyed):
        return state
    state = state.with_army(home.owner, destroyed=destroyed - {home})
    if card in (spent := state.army(card.owner).spent):
        state = state.with_army(card.owner, spent=spent - {card})
        log.cite(
            state,
            assumed("card_summons", "send-summon-revives", card=card),
            written("23b", "grave-aggression-back", card=card),
        )
    return state


def square_for(state: State, deed: Deed, effect: Effect, card: Card, log: Log) -> int | None:
    """Where an effect brings this mercenary in. None if it has nowhere to go."""
    if effect.place is None:
        usual = places(state, card.owner)
        topic, squares = (
            "arrival",
            [sq for sq in usual if not place_objection(state, card, sq)],
        )
    else:
        topic, squares = "entry", placing.squares(state, deed, effect.place, card, deed.others)
    if not squares:
        log.cite(state, assumed("placing", "send-no-room", source=source_of(deed), card=card))
        return None
    if deed.square in squares:
        return deed.square
    return asking.square(log, deed, deed.chooser(effect), topic, squares)


def enter_board(state: State, card: Card, square: int) -> State:
    state = zones.next_serial(state)
    state = replace(state, field=(*state.field, zones.arriving(state, card, square)))
    state = winning.put_by_card(state, card)
    return holding.begin_always(state, card) if card.abilities else state


def tell_arrival(state: State, card: Card, square: int, log: Log) -> None:
    paths.tell_company(state, card, square, log)
    winning.tell_shortcut(state, card, log)
    if trap := state.trap_on(square):
        log.cite(state, assumed("summon_no_landing", "summon-on-trap", card=card, trap=trap))
    upkeep.tell_first_firing(state, card, log)
