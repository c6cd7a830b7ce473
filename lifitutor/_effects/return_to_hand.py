"""Return a mercenary to its owner's hand."""

from lifitutor._engine import handlers, holding_words, queries, sending
from lifitutor._engine.log import Log
from lifitutor._game.abilities import Effect, Scope
from lifitutor._game.cards import Card
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Pile, Zone
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

# Not "riporta in mano", which on a printed card may as well mean from the grave.
RETURN_TO_HAND = Verb(
    "return_to_hand",
    Text("rimanda in mano", "return to hand"),
    harm="setback",
    worth=4.0,
    rules=(23, 24),
    emblem="cloud",
)


def _in_play_or_fallen(state: State, deed: Deed, effect: Effect, cards: list[Card]) -> list[Card]:
    """In "if destroyed: return this mercenary to hand" the card is in its grave by then."""
    assert effect.target is not None
    if effect.target.scope is Scope.THIS and not effect.target.zone:
        return [card for card in cards if queries.zone_of(state, card) in (Zone.PLAY, Zone.GRAVE)]
    return sending.movable(state, deed, effect, cards)


def _return(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    in_play = [card for card in cards if state.has_in_play(card)]
    holding_words.tell_protection_is_no_help(state, tuple(in_play), log)
    return sending.send(state, deed, effect, cards, Pile.HAND, log)


handlers.aimed(RETURN_TO_HAND, _return, _in_play_or_fallen, anywhere=True)
