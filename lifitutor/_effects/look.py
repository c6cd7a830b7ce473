"""Look at, reveal, reorder and shuffle hidden cards."""

from lifitutor._engine import asking, handlers, reporting, sending
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect, Suit
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

# Only `by` sees them.
LOOK = Verb("look", Text("guarda", "look at"), emblem="eye")
# Both players see them.
REVEAL = Verb("reveal", Text("rivela", "reveal"), emblem="eye")
# Cards of a deck change places among themselves, as `by` likes.
REORDER = Verb("reorder", Text("riordina il mazzo", "reorder a deck"), emblem="book")
# The decks of `by`; or the one of `suit`.
SHUFFLE = Verb("shuffle", Text("mischia il mazzo", "shuffle a deck"), emblem="book", rules=(16,))


def _look(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    side = deed.side(effect.by)
    state = reporting.remember(sending.show(state, deed, cards, (side,)), deed, rest=tuple(cards))
    told = {"source": source_of(deed), "side": side, "cards": tuple(cards)}
    log.note(state, OWN_WORDS, "send-looked", **told)
    return state


def _reveal(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    return reporting.remember(sending.reveal(state, deed, cards, log), deed, rest=tuple(cards))


def _in_a_deck(state: State, deed: Deed, effect: Effect, cards: list[Card]) -> list[Card]:
    return [card for card in cards if card in state.army(card.owner).deck]


def _reorder(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    side = deed.chooser(effect)
    for owner, suit in dict.fromkeys((card.owner, card.suit) for card in cards):
        deck = state.army(owner).deck
        among = [card for card in of_suit(deck, suit) if card in cards]
        new = iter(asking.order(log, deed, side, among))
        state = state.with_army(owner, deck=tuple([next(new) if c in among else c for c in deck]))
        told = {"side": side, "other": owner, "suit": suit, "count": len(among)}
        log.note(state, OWN_WORDS, "send-reordered", **told)
    return state


def _shuffle(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    side = deed.side(effect.by)
    for suit in [effect.suit] if effect.suit else list(Suit):
        state = sending.shuffle(state, deed, side, suit, log)
    return state


handlers.aimed(LOOK, _look, anywhere=True, picks_as="cards")
handlers.aimed(REVEAL, _reveal, anywhere=True, picks_as="cards")
handlers.aimed(REORDER, _reorder, _in_a_deck, anywhere=True)
handlers.aside(SHUFFLE, _shuffle)
