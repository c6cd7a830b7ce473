"""Sending cards to a pile, which is always their owner's (rules 15 and 16); and showing them."""

from collections.abc import Iterable

from lifitutor._engine import asking, occasions, queries, reporting, revival, standing, zones
from lifitutor._engine.discarding import tell_excess
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import SPECIAL, Effect, Scope, Suit, Timing
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.events import assumed, written
from lifitutor._game.grounds import OWN_WORDS, by_assumption
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Ban, Occasion, Pile, Zone
from lifitutor._game.verbs import Keyword

_STAYS_IN = {Pile.HAND: Zone.HAND, Pile.GRAVE: Zone.GRAVE, Pile.REMOVED: Zone.REMOVED}


def movable(state: State, deed: Deed, effect: Effect, cards: list[Card]) -> list[Card]:
    """A card that is announced cannot be moved, except by its own effect."""
    itself = None if deed.paying else deed.card
    there = _STAYS_IN.get(effect.pile) if effect.pile else None
    zones_of = [(card, queries.zone_of(state, card)) for card in cards]
    return [card for card, zone in zones_of if (zone is not there if zone else card == itself)]


def send(
    state: State,
    deed: Deed,
    effect: Effect,
    cards: list[Card],
    pile: Pile,
    log: Log,
    taker: Side | None = None,
) -> State:
    """With a `taker`, they go to that player's hand."""
    side = deed.side(effect.by)
    cards = [card for card in cards if _may_go(state, deed, side, card, pile, taker, log)]
    if cards and _was_searched_for(effect):
        state = reveal(state, deed, cards, log)
    # All are judged first, so that one's going cannot shield or expose another.
    for card in reversed(cards) if pile is Pile.TOP else cards:
        state = _send_one(state, deed, card, card.under(taker) if taker else card.home, pile, log)
    if pile is Pile.DECK:
        for owner, suit in dict.fromkeys((card.home.owner, card.suit) for card in cards):
            state = shuffle(state, deed, owner, suit, log)
    return reporting.report(state, deed, cards)


def _was_searched_for(effect: Effect) -> bool:
    target = effect.target
    assert target is not None
    picked = target.scope in (Scope.CHOSEN, Scope.UP_TO, Scope.ANY_NUMBER)
    return picked and target.zone is Zone.DECK and bool(target.kind or target.filters)


def _may_go(
    state: State, deed: Deed, side: Side, card: Card, pile: Pile, taker: Side | None, log: Log
) -> bool:
    if card in state.army(card.owner).grave and pile is not Pile.REMOVED:
        return revival.may_leave_grave(state, deed, side, card, log)
    if not state.marks or not state.has_in_play(card) or pile in (Pile.GRAVE, Pile.REMOVED):
        return True
    ban = standing.forbidden(state, Ban.BE_RETURNED, card, deed)
    if taker and not ban:
        ban = standing.forbidden(state, Ban.BE_TAKEN, card, deed)
    if ban:
        log.cite(state, ban)
    return not ban


def _send_one(state: State, deed: Deed, card: Card, new: Card, pile: Pile, log: Log) -> State:
    if card not in state.cards_of(card.owner):  # its taker has gone, and it is back with its owner
        card = queries.as_it_is(state, card)
    origin, side = queries.zone_of(state, card), new.owner
    told = {"source": source_of(deed), "card": new, "side": side}
    key = "send-stolen" if new.taken else f"send-{pile}"
    if pile is Pile.HAND and origin in (Zone.PLAY, Zone.GRAVE) and not new.taken:
        key = "effect-return_to_hand"
    if pile is Pile.HAND and origin is Zone.GRAVE:
        return revival.to_hand(state, new, assumed("reviving", key, **told), log)
    spent, why = card in state.army(card.owner).spent, _seems_destroyed(state, card)
    state = zones.take_out(state, card)
    state = _put(
        zones.hand_over(zones.hand_over(state, card, new), card.home, new), new, pile, origin
    )
    if new.taken:
        log.cite(state, assumed("sending", key, **told))
    else:
        log.note(state, OWN_WORDS, key, **told)
    if origin is Zone.PLAY and pile is not Pile.HAND and why:
        log.cite(state, assumed("sending", "send-not-destroyed", card=card, why=why))
    if origin is Zone.HAND and pile is Pile.GRAVE and Timing.IF_DISCARDED in card.timings:
        log.cite(state, assumed("sending", "send-not-discarded", card=card))
    if state.is_attentive and Timing.IF_DESTROYED in card.timings:
        if origin is Zone.PLAY and pile is Pile.HAND:
            log.note(state, OWN_WORDS, "send-returned-not-destroyed", card=card)
        elif origin is Zone.HAND and pile is Pile.GRAVE and not card.is_prophecy:
            log.cite(state, written("20a", "send-from-hand-not-destroyed", card=card))
    if pile is Pile.HAND:
        if spent and origin is Zone.PLAY:
            log.cite(state, written("23c", "effect-return_to_hand-spent", card=card))
        tell_excess(state, side, card.suit, log)
    if origin is not Zone.PLAY or not state.departed:
        return state
    for occasion in (Occasion.LEAVES, *([Occasion.RETURNED] if pile is Pile.HAND else [])):
        state = occasions.done_to(state, occasion, card, deed)
    return state


def _seems_destroyed(state: State, card: Card) -> str:
    """What a player might bring up against its going."""
    if card.kind is SPECIAL:
        return "special"
    if state.marks and state.mark_on(card, Keyword.PROTECT):
        return "protected"
    return "power" if Timing.IF_DESTROYED in card.timings else ""


def _put(state: State, card: Card, pile: Pile, origin: Zone | None) -> State:
    side, army = card.owner, state.army(card.owner)
    match pile:
        case Pile.HAND:
            return state.with_army(side, hand=(*army.hand, card))
        case Pile.GRAVE:
            return zones.bury(state, card, origin)
        case Pile.REMOVED:
            return state.with_army(side, removed=(*army.removed, card))
        case Pile.TOP:
            return state.with_army(side, deck=(card, *army.deck))
    return state.with_army(side, deck=(*army.deck, card))


def shuffle(state: State, deed: Deed, side: Side, suit: Suit, log: Log) -> State:
    deck = state.army(side).deck
    if len(cards := of_suit(deck, suit)) < 2:
        return state
    others = [card for card in deck if card.suit is not suit]
    state = state.with_army(side, deck=(*others, *asking.shuffled(log, deed, side, cards)))
    seen = frozenset(each for each in _seen(state) if each[1] not in cards)
    state = reporting.remember(state, deed, seen=seen)
    log.note(state, OWN_WORDS, "send-shuffled", side=side, suit=suit)
    return state


def _seen(state: State) -> frozenset[tuple[Side, Card]]:
    deed = reporting.under_way(state)
    return deed.memory.seen if deed else frozenset()


def show(state: State, deed: Deed, cards: list[Card], sides: Iterable[Side]) -> State:
    """Until the deed is over."""
    shown = [(side, card) for side in sides for card in cards]
    return reporting.remember(state, deed, seen=_seen(state).union(shown))


def reveal(state: State, deed: Deed, cards: list[Card], log: Log) -> State:
    state = show(state, deed, cards, Side)
    told = {"source": source_of(deed), "cards": tuple(cards)}
    log.note(state, by_assumption("searching"), "send-revealed", **told)
    return state
