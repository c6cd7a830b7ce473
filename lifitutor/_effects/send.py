"""Send cards from any zone to a pile."""

from lifitutor._engine import handlers, sending
from lifitutor._engine.log import Log
from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Pile
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

# `target` to `pile`. It is no destruction, sacrifice, discard or draw.
SEND = Verb(
    "send",
    Text("metti in mano, nel mazzo, nella tomba…", "send to hand, deck, grave…"),
    emblem="cloud",
    harm="setback",
    worth=3.0,
    rules=(15, 16),
)


def _send(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    return sending.send(state, deed, effect, cards, effect.pile or Pile.GRAVE, log)


handlers.aimed(SEND, _send, sending.movable, anywhere=True)
