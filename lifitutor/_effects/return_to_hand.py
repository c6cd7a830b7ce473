"""Return a mercenary to its owner's hand."""

from lifitutor._engine import handlers, holding_words, revival, zones
from lifitutor._engine.discarding import tell_excess
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect, Scope, Suit
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, written
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.verbs import Shape, Verb

# Not "riporta in mano", which on a printed card may as well mean from the grave.
RETURN_TO_HAND = Verb(
    "return_to_hand",
    Shape.ON_MERCENARY,
    en="return ... to hand",
    it="rimanda in mano|rimanda ... in mano",
    printed_en="return(s/) ... to (its owner's/their owners'/) hand",
    printed_it="rimand(o/i/are) in mano|rimand(a/o/i/are) ... in mano (al proprietario/)",
    harm="setback",
    worth=4.0,
    rules=(23, 24),
    emblem="cloud",
)


def _itself_even_if_fallen(
    state: State, deed: Deed, effect: Effect, cards: list[Card]
) -> list[Card]:
    """In "if destroyed: return this mercenary to hand" the card is in its grave by then."""
    card, itself = deed.subject, effect.target and effect.target.scope is Scope.THIS
    fallen = card and not card.is_prophecy and card in state.army(card.owner).grave
    return [card] if card and itself and fallen else cards


def _return(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    holding_words.tell_protection_is_no_help(state, tuple(cards), log)
    for card in cards:
        told = {"source": source_of(deed), "card": card, "side": card.owner}
        if (placed := zones.placed_of(state, card)) is None:
            why = assumed("reviving", "effect-return_to_hand", **told)
            state = revival.to_hand(state, card, why, log)
            continue
        army = state.army(card.owner)
        state = zones.leave_play(state, placed).with_army(card.owner, hand=(*army.hand, card))
        log.note(state, OWN_WORDS, "effect-return_to_hand", **told)
        if card in army.spent:
            log.cite(state, written("23c", "effect-return_to_hand-spent", card=card))
        tell_excess(state, card.owner, Suit.MERCENARY, log)
    return state


handlers.aimed(RETURN_TO_HAND, _return, _itself_even_if_fallen)
