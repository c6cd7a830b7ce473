"""Take the opponent's cards into one's own hand."""

from lifitutor._engine import handlers, sending
from lifitutor._engine.log import Log
from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Pile
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

# From any zone to the hand of `by`.
STEAL = Verb(
    "steal",
    Text("ruba una carta", "steal a card"),
    emblem="mask",
    harm="loss",
    worth=4.0,
    rules=(15, 16),
)


def _not_held(state: State, deed: Deed, effect: Effect, cards: list[Card]) -> list[Card]:
    hand = state.army(deed.side(effect.by)).hand
    return [card for card in sending.movable(state, deed, effect, cards) if card not in hand]


def _steal(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    return sending.send(state, deed, effect, cards, Pile.HAND, log, taker=deed.side(effect.by))


handlers.aimed(STEAL, _steal, _not_held, anywhere=True)
