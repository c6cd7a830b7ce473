"""Bringing mercenaries back from the grave (rule 29), with or without aggression (rule 23)."""

from lifitutor._engine import summoning, zones
from lifitutor._engine.discarding import tell_excess
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import SPECIAL, Effect, Kind, Suit
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed, reading, written
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed


def _ruling(deed: Deed, card: Card, key: str) -> Ruling:
    told = {"source": source_of(deed), "card": card, "kind": card.kind}
    if deed.card is not None and deed.card.kind is Kind.PROPHECY:
        return written("29a" if card.kind is SPECIAL else "29b", key, **told)
    return assumed("reviving", key, **told)


def _restore_aggression(state: State, card: Card) -> State:
    return state.with_army(card.owner, spent=state.army(card.owner).spent - {card})


def revive(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    assert deed.square is not None
    for card in cards:
        log.cite(state, _ruling(deed, card, "grave-revived"))
        where = assumed("reviving", "grave-revived-on", card=card, square=deed.square)
        state = _to_board(state, card, deed.square, where, log)
    return state


def recover(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    option, square = state.setup.house_rules.recovered_to, state.setup.board.first_square(deed.by)
    for card in cards:
        log.cite(state, _ruling(deed, card, "grave-recovered"))
        where = assumed("reviving", f"grave-recovered-to-{option}", card=card)
        if option == "hand":
            state = to_hand(state, card, where, log)
        else:
            state = _to_board(state, card, square, where, log)
    return state


def _to_board(state: State, card: Card, square: int, why: Ruling, log: Log) -> State:
    army = state.army(card.owner)
    state = summoning.enter_board(zones.unbury(state, card), card, square)
    log.cite(state, why)
    if card in army.spent and card in army.destroyed:
        state = _restore_aggression(state, card)
        log.cite(state, written("23b", "grave-aggression-back", card=card))
    elif card in army.spent:
        log.cite(state, written("23c", "grave-aggression-not-destroyed", card=card))
        if card not in army.discarded:
            log.cite(state, written("33a", "grave-only-destruction-counts", card=card))
    summoning.tell_arrival(state, card, square, log)
    return state


def to_hand(state: State, card: Card, why: Ruling, log: Log) -> State:
    army = state.army(card.owner)
    state = zones.unbury(state, card).with_army(card.owner, hand=(*army.hand, card))
    log.cite(state, why)
    if card in army.spent and card in army.destroyed:
        option = state.setup.readings.recovery
        if option == "recover_too":
            state = _restore_aggression(state, card)
        log.cite(state, reading(23, "recovery", f"grave-aggression-{option}", card=card))
    elif card in army.spent:
        log.cite(state, written("23c", "grave-aggression-not-destroyed", card=card))
    tell_excess(state, card.owner, Suit.MERCENARY, log)
    return state
