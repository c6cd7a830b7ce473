"""What a question is about, in terms that the record of a game can be searched for."""

from collections.abc import Callable, Hashable
from functools import partial
from operator import attrgetter

from msgspec import Struct

from lifitutor._game.abilities import nested
from lifitutor._game.cards import Card
from lifitutor._game.lifi import Face
from lifitutor._game.sides import Side
from lifitutor._game.state import State


class Topic(Struct, frozen=True):
    """`measure` reads the fact off a table, be it a place, a number or an order: the events that
    change it are what has to be explained. `cards` finds those that it hangs on, `square` is the
    special square at work, and `aim` a square that is asked about. A `choice` is a sort of action,
    of which the first one made is meant. With none of these, the last step's own move is, or that
    of the `step` with this index."""

    measure: Callable[[State], Hashable] | None = None
    cards: Callable[[State], tuple[Card, ...]] | None = None
    square: int | None = None
    aim: int | None = None
    choice: type | None = None
    is_of_a_place: bool = False
    step: int | None = None


THE_STEP = Topic()
THE_PHASE = Topic(attrgetter("phase"))


def place(state: State, card: Card) -> str | int:
    """Its square, or else the name of its pile."""
    for placed in state.field + state.traps:
        if placed.card == card:
            return placed.square
    army = state.army(card.owner)
    piles = ("hand", "deck", "grave", "removed", "playing")
    return next((pile for pile in piles if card in getattr(army, pile)), "lasting")


def place_of(*cards: Card, square: int | None = None) -> Topic:
    def places(state: State) -> Hashable:
        return tuple(place(state, card) for card in _found(cards, state))

    return Topic(places, partial(_found, cards), aim=square, is_of_a_place=True)


def move_at(step: int) -> Topic:
    return Topic(step=step)


def play_of(card: Card) -> Topic:
    return Topic(cards=partial(_found, (card,)))


def aggression_of(card: Card) -> Topic:
    return Topic(lambda state: card in state.army(card.owner).spent, partial(_found, (card,)))


def lifi_of(side: Side, face: Face) -> Topic:
    """They hang on the cards that speak of that face."""

    def speaks_of_it(card: Card) -> bool:
        return any(each.face is face for part in card.abilities for each in nested(part.effects))

    def cards(state: State) -> tuple[Card, ...]:
        return tuple(filter(speaks_of_it, state.cards_of(side)))

    return Topic(lambda state: state.army(side).lifi.count(face), cards)


def size_of(side: Side, pile: str) -> Topic:
    return Topic(lambda state: len(getattr(state.army(side), pile)))


def effect_of(square: int) -> Topic:
    return Topic(square=square)


def draws_at(side: Side, square: int) -> Topic:
    return Topic(size_of(side, "deck").measure, square=square)


def choice(sort: type) -> Topic:
    return Topic(choice=sort)


def _found(cards: tuple[Card, ...], state: State) -> tuple[Card, ...]:
    return tuple(state.card(card.owner, card.id) for card in cards)
