"""Where two tables differ, in words."""

from collections.abc import Iterator

from msgspec import Struct

from lifitutor._engine.queries import as_it_is
from lifitutor._engine.zones import placed_of
from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.lifi import Face
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.verbs import Keyword
from lifitutor._words import Message


class Difference(Struct, frozen=True):
    subject: Message
    one: Message
    other: Message


def differences(one: State, other: State) -> list[Difference]:
    found = [Difference(Message("compare-moment"), _moment(one), _moment(other))]
    for side in Side:
        for card in {c.id: c for c in _owned(other, side) + _owned(one, side)}.values():
            subject = Message("name-owned", {"card": card, "side": side})
            found.append(Difference(subject, whereabouts(one, card), whereabouts(other, card)))
        subject = Message("compare-lifi", {"side": side})
        found.append(Difference(subject, kept_lifi(one, side), kept_lifi(other, side)))
        for count in ("arrived", "fallen"):
            numbers = ({"number": getattr(state.army(side), count)} for state in (one, other))
            subject = Message(f"compare-{count}", {"side": side})
            found.append(Difference(subject, *(Message("compare-number", n) for n in numbers)))
        found += _deck_orders(one, other, side)
    return [difference for difference in found if difference.one != difference.other]


def _owned(state: State, side: Side) -> list[Card]:
    cards = state.cards_of(side) + state.cards_of(side.other)
    return [card.home for card in cards if card.home.owner is side]


def _moment(state: State) -> Message:
    if state.over:
        return (
            Message("compare-won", {"side": state.winner})
            if state.winner
            else Message("compare-drawn")
        )
    return Message("compare-turn", {"side": state.turn, "phase": state.phase})


def whereabouts(state: State, design: Card) -> Message:
    """Where that player's card of this id is, and what marks it carries."""
    card = next((c for c in _owned(state, design.home.owner) if c.id == design.id), None)
    if card is None:
        return Message("compare-absent")
    card = as_it_is(state, card)
    marks = {
        "taken": card.taken,
        "protected": placed_of(state, card) and state.mark_on(card, Keyword.PROTECT),
        "blocked": state.square_of(card) and state.mark_on(card, Keyword.BLOCK),
        "spent": card in state.army(card.owner).spent,
    }
    carried = tuple(Message(f"compare-{mark}") for mark, present in marks.items() if present)
    if (placed := placed_of(state, card)) and placed.bearer:
        carried += (Message("compare-attached", {"card": placed.bearer}),)
    zone = _zone(state, card)
    return Message("compare-marked", {"zone": zone, "marks": carried}) if carried else zone


def _zone(state: State, card: Card) -> Message:
    for placed in state.field + state.traps:
        if placed.card == card:
            return Message("compare-square", {"square": placed.square})
    for placed in state.lasting:
        if placed.card == card:
            return Message("compare-lasting", {"count": placed.chips or 0})
    piles = ("hand", "deck", "grave", "removed", "playing")
    pile = next(pile for pile in piles if card in getattr(state.army(card.owner), pile))
    return Message(f"compare-{pile}")


def kept_lifi(state: State, side: Side) -> Message:
    lifi = state.army(side).lifi
    counts = [{"face": face, "count": lifi.count(face)} for face in Face if face in lifi]
    return Message("compare-list", {"items": tuple(Message("compare-lifo", c) for c in counts)})


def _deck_orders(one: State, other: State, side: Side) -> Iterator[Difference]:
    for suit in Suit:
        first, second = (of_suit(state.army(side).deck, suit) for state in (one, other))
        if set(first) == set(second):
            subject = Message("compare-deck-order", {"side": side, "suit": suit})
            orders = (Message("compare-list", {"items": deck}) for deck in (first, second))
            yield Difference(subject, *orders)
