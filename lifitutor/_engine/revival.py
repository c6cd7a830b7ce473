"""Bringing mercenaries back from the grave (rule 29), with or without aggression (rule 23)."""

from lifitutor._engine import (
    occasions,
    queries,
    reporting,
    resolving,
    standing,
    summoning,
    targets,
    zones,
)
from lifitutor._engine.discarding import tell_excess
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import SPECIAL, Effect, Kind
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed, reading, written
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Ban, Occasion, Player
from lifitutor._game.values import replace


def _ruling(state: State, deed: Deed, card: Card, key: str) -> Ruling:
    if card in state.army(card.owner).removed:
        return assumed("sending", "send-brought-back", source=source_of(deed), card=card)
    told = {"source": source_of(deed), "card": card, "kind": card.kind}
    if deed.card is not None and deed.card.kind is Kind.PROPHECY:
        return written("29a" if card.kind is SPECIAL else "29b", key, **told)
    return assumed("reviving", key, **told)


def _restore_aggression(state: State, card: Card) -> State:
    return state.with_army(card.owner, spent=state.army(card.owner).spent - {card})


def may_leave_grave(state: State, deed: Deed, side: Side, card: Card, log: Log) -> bool:
    if card in state.army(card.owner).removed:
        return True
    ban = standing.forbidden(state, Ban.REVIVE, side)
    ban = ban or standing.forbidden(state, Ban.BE_REVIVED, card, deed)
    if ban:
        log.cite(state, ban)
    return ban is None


def _each_for_its_owner(effect: Effect) -> bool:
    """Out of play a card has no controller, whoever had taken it."""
    return effect.by is Player.OWNER and bool(
        effect.target and effect.target.scope in queries.KNOWN
    )


def revive(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    back, named = [], targets.asks_where(deed.printed)
    for card in cards:
        if _each_for_its_owner(deed.printed):
            effect = replace(effect, by=resolving.player(deed, card.home.owner))
        side = deed.side(effect.by)
        if not may_leave_grave(state, deed, side, card, log):
            continue
        own = card.under(side)
        square = deed.square if named else summoning.square_for(state, deed, effect, own, log)
        if square is None:
            continue
        log.cite(state, _ruling(state, deed, card, "grave-revived"))
        key = "send-enters" if effect.place else "grave-revived-on"
        state = _to_board(
            state, own, square, assumed("reviving", key, card=own, square=square), log
        )
        back.append(own)
    return reporting.report(state, deed, back)


def recover(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    side, back = deed.side(effect.by), []
    square = state.setup.board.first_square(side)
    for card in cards:
        if not may_leave_grave(state, deed, side, card, log):
            continue
        option = "hand" if card.is_prophecy else state.setup.house_rules.recovered_to
        if card.is_prophecy:
            told = {"source": source_of(deed), "card": card, "kind": card.kind}
            log.note(state, OWN_WORDS, "grave-recovered", **told)
        else:
            log.cite(state, _ruling(state, deed, card, "grave-recovered"))
        own = card.under(side)
        where = assumed("reviving", f"grave-recovered-to-{option}", card=own)
        if option == "hand":
            state = to_hand(state, own, where, log)
        else:
            state = _to_board(state, own, square, where, log)
        back.append(own)
    return reporting.report(state, deed, back)


def _unbury(state: State, card: Card) -> State:
    """`card` is as it will be held: it lay in a pile of its true owner."""
    return zones.hand_over(zones.take_out(state, card.home), card.home, card)


def _to_board(state: State, card: Card, square: int, why: Ruling, log: Log) -> State:
    home, army = card.home, state.army(card.home.owner)
    origin = queries.zone_of(state, home)
    state = summoning.enter_board(_unbury(state, card), card, square)
    log.cite(state, why)
    if home in army.spent and home in army.destroyed:
        state = _restore_aggression(state, card)
        log.cite(state, written("23b", "grave-aggression-back", card=card))
    elif home in army.spent:
        log.cite(state, written("23c", "grave-aggression-not-destroyed", card=card))
        if home not in army.discarded:
            log.cite(state, written("33a", "grave-only-destruction-counts", card=card))
    if card.taken:
        log.cite(state, assumed("control", "send-serves", card=card, side=card.owner))
    summoning.tell_arrival(state, card, square, log)
    return occasions.happened(state, Occasion.REVIVED, card, zone=origin)


def to_hand(state: State, card: Card, why: Ruling, log: Log) -> State:
    home, army = card.home, state.army(card.home.owner)
    state = _unbury(state, card).with_army(card.owner, hand=(*state.army(card.owner).hand, card))
    log.cite(state, why)
    if home in army.spent and home in army.destroyed:
        option = state.setup.readings.recovery
        if option == "recover_too":
            state = _restore_aggression(state, card)
        log.cite(state, reading(23, "recovery", f"grave-aggression-{option}", card=card))
    elif home in army.spent:
        log.cite(state, written("23c", "grave-aggression-not-destroyed", card=card))
    tell_excess(state, card.owner, card.suit, log)
    return state
