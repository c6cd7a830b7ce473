"""Another table that looks the same to one player."""

from functools import lru_cache

from lifitutor._game.abilities import Ability, Amount, Filter, Suit, Timing, parts_of
from lifitutor._game.cards import of_suit
from lifitutor._game.terms import Zone

_HIDDEN = (Zone.HAND, Zone.DECK)


def dealt_anew(state, viewer):
    """Both decks are turned over, and the opponent holds other cards of the same suits."""
    army, hand, deck = state.army(viewer.other), [], []
    own = [card for card in army.hand if not card.taken]
    for suit in Suit:
        held = of_suit(own, suit)
        cards = (held + of_suit(army.deck, suit))[::-1]
        hand += cards[: len(held)]
        deck += cards[len(held) :]
    hand += [card for card in army.hand if card.taken]
    state = state.with_army(viewer.other, hand=tuple(hand), deck=tuple(deck))
    return state.with_army(viewer, deck=state.army(viewer).deck[::-1])


@lru_cache(256)
def pries(card):
    """Whether its own words make something depend on which cards are hidden where."""
    for part in parts_of(card.abilities):
        if isinstance(part, Ability) and part.timing is Timing.ALWAYS and part.zone in _HIDDEN:
            return True
        about = part.target if isinstance(part, Amount) else None
        about = part.other if isinstance(part, Filter) else about
        if about and about.zone in _HIDDEN and (about.kind or about.filters):
            return True
    return False
