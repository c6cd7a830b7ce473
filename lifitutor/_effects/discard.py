"""Discard, or make the opponent discard."""

from lifitutor._engine import handlers, queries, reporting, resolving, sending
from lifitutor._engine.log import Log, partly_done, source_of
from lifitutor._game.abilities import Effect, Scope
from lifitutor._game.cards import Card
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import AskDiscard, Cause, Deed, DeedSort, Discard
from lifitutor._game.terms import Pile, Zone
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

DISCARD = Verb(
    "discard",
    Text("scarta", "discard"),
    rules=(5,),
    emblem="flame",
    square_symbol="discard",
    keyword=Keyword.DISCARD,
    harm="setback",
)
OPPONENT_DISCARDS = Verb(
    "opponent_discards",
    Text("l’avversario scarta", "opponent discards"),
    rules=(5,),
    emblem="mask",
)


def _side(deed: Deed, effect: Effect) -> Side:
    return deed.side(effect.by) if effect.verb is DISCARD else deed.by.other


def _hand(state: State, deed: Deed, effect: Effect) -> list[Card]:
    """Less a card that is about to be played from it, or pays from it."""
    hand = state.army(_side(deed, effect)).hand
    apart = deed.card if deed.paying or deed.sort is DeedSort.PROPHECY else None
    return [card for card in hand if effect.suit in (None, card.suit) and card != apart]


def _discard(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    assert isinstance(effect.amount, int)
    side, hand = _side(deed, effect), _hand(state, deed, effect)
    due = max(len(hand) - effect.amount, 0) if effect.until else effect.amount
    count, state = min(due, len(hand)), reporting.report(state, deed, ())
    if not deed.paying:
        log.note(state, OWN_WORDS, "effect-discard", source=source_of(deed), side=side, count=count)
    if 0 < count < due < queries.EVERY:
        log.cite(state, partly_done(deed))
    if not (effect.suit or effect.chooser or deed.paying):
        return state.push(AskDiscard(side, count, Cause.EFFECT)) if count else state
    chooser = deed.chooser(effect) if effect.chooser else side
    cards = resolving.chosen(deed, chooser, "discard", hand, count, count, log)
    return _discard_those(state, deed, effect, list(cards), log)


def _discard_those(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    if unheld := [card for card in cards if card in state.army(card.owner).deck]:
        state = sending.send(state, deed, effect, unheld, Pile.GRAVE, log)
        if not (cards := [card for card in cards if card not in unheld]):
            return state
    cause = Cause.COST if deed.paying else Cause.EFFECT
    owners = dict.fromkeys(card.owner for card in cards)
    tasks = [Discard(side, tuple(c for c in cards if c.owner is side), cause) for side in owners]
    return reporting.report(state, deed, ()).push(*tasks)


def _discardable(state: State, deed: Deed, effect: Effect, cards: list[Card]) -> list[Card]:
    """In "keep one, discard the rest", the cards are still in the deck."""
    assert effect.target is not None
    seen = effect.target.scope in (Scope.THOSE, Scope.REST) or effect.target.zone is Zone.THOSE
    zones = (Zone.HAND, Zone.DECK) if seen else (Zone.HAND,)
    return [card for card in cards if queries.zone_of(state, card) in zones]


def _stock(state: State, deed: Deed, effect: Effect) -> int:
    """Less the cards that its plain cost takes, while that is still to be paid."""
    owed = deed.ability.discard if deed.ability and deed.serial > state.serial else 0
    return len(_hand(state, deed, effect)) - (owed if _side(deed, effect) is deed.by else 0)


def _has_a_card(state: State, deed: Deed) -> bool:
    effect = deed.printed
    assert isinstance(effect.amount, int)
    return _stock(state, deed, effect) > (effect.amount if effect.until else 0)


handlers.aimed(DISCARD, _discard_those, _discardable, anywhere=True, picks_as="discard")
handlers.unaimed(DISCARD, _discard, _has_a_card)
handlers.unaimed(OPPONENT_DISCARDS, _discard, _has_a_card)
handlers.stock(DISCARD, _stock)
handlers.stock(OPPONENT_DISCARDS, _stock)
