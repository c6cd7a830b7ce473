"""What a question can be about.

A fact gives two claims that differ in that fact alone, one for "yes" and one for "no". All else in
them is copied from what the engine did, so exactly one holds, and no form has to know which.
Its topic says whose causes explain the answer. Where there are more choices, each has a fact, and
claims its "yes".
"""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from lifitutor._game.cards import Card
from lifitutor._game.events import Verdict
from lifitutor._game.lifi import Face
from lifitutor._game.sides import Side
from lifitutor._scenario import topics
from lifitutor._scenario.expectations import is_met
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.positions import position_of
from lifitutor._scenario.schema import Expectation
from lifitutor._scenario.topics import THE_STEP, Topic

Claim = dict[str, Any]


class Fact(Struct, frozen=True):
    claims: Callable[[PlayedStep], tuple[Claim, Claim]]
    topic: Topic = THE_STEP

    def __invert__(self) -> "Fact":
        return Fact(lambda played: self.claims(played)[::-1], self.topic)

    def standing_for(self, topic: Topic) -> "Fact":
        """For a question on something else, of which this fact is only the trace."""
        return Fact(self.claims, topic)


def verdict(asked: Verdict) -> Fact:
    def claims(played: PlayedStep) -> tuple[Claim, Claim]:
        opposite = Verdict.REFUSED if asked is Verdict.ALLOWED else Verdict.ALLOWED
        other = opposite if played.verdict is asked else played.verdict
        return {"verdict": asked.value}, {"verdict": other.value}

    return Fact(claims)


def cites(rule: int) -> Fact:
    return Fact(lambda played: ({"rules": [rule]}, {"not_rules": [rule]}))


def wins(side: Side) -> Fact:
    return Fact(lambda played: ({"winner": side.value}, {"winner": None}))


def draws_first(side: Side) -> Fact:
    order = [side.value, side.other.value]
    return Fact(lambda played: ({"draws": order}, {"draws": order[::-1]}))


def has_the_turn(side: Side) -> Fact:
    return Fact(lambda played: ({"turn": side.value}, {"turn": side.other.value}))


def _about(side: Side, part: str, values: Callable[[Any], tuple[Any, Any]], topic: Topic) -> Fact:
    def claims(played: PlayedStep) -> tuple[Claim, Claim]:
        yes, no = values(position_of(played.after)[side.value][part])
        return {side.value: {part: yes}}, {side.value: {part: no}}

    return Fact(claims, topic)


def among(part: str, *cards: Card, of: Side | None = None) -> Fact:
    """They all end in that list, such as "grave": their owner's, unless `of` says whose."""
    ids = [card.id for card in cards]

    def values(found: list[str]) -> tuple[list[str], list[str]]:
        missing = [card_id for card_id in ids if card_id not in found]
        return found + missing, found if missing else [each for each in found if each not in ids]

    topic = topics.aggression_of(cards[0]) if part == "spent" else topics.place_of(*cards)
    return _about(of or cards[0].owner, part, values, topic)


def on_square(card: Card, square: int, part: str = "field") -> Fact:
    def values(found: dict[str, int]) -> tuple[dict[str, int], dict[str, int]]:
        gone = {card_id: n for card_id, n in found.items() if card_id != card.id}
        return found | {card.id: square}, gone if found.get(card.id) == square else found

    return _about(card.owner, part, values, topics.place_of(card, square=square))


def has_lifi(side: Side, face: Face, count: int = 1) -> Fact:
    """Exactly that many."""

    def values(found: dict[str, int]) -> tuple[dict[str, int], dict[str, int]]:
        other = found | {face.value: count - 1} if found.get(face) == count else found
        return found | {face.value: count}, other

    return _about(side, "lifi", values, topics.lifi_of(side, face))


def buries(count: int, hand: list[Card]) -> Fact:
    """Exactly that many cards of this larger hand end in a grave that was empty."""
    ids = [card.id for card in hand]

    def values(found: list[str]) -> tuple[list[str], list[str]]:
        return (found, ids[: count + 1]) if len(found) == count else (ids[:count], found)

    return _about(hand[0].owner, "grave", values, topics.size_of(hand[0].owner, "grave"))


def counts(count: int, part: str, cards: Sequence[Card]) -> Fact:
    """Exactly that many of these cards end in that list of the first one's owner."""
    ids, side = [card.id for card in cards], cards[0].owner

    def values(found: list[str]) -> tuple[list[str], list[str]]:
        others = [each for each in found if each not in ids]
        likeliest = sorted(ids, key=lambda each: each not in found)
        return others + likeliest[:count], found

    return _about(side, part, values, topics.size_of(side, part))


def none_of(*facts: Fact) -> Fact:
    def claims(played: PlayedStep) -> tuple[Claim, Claim]:
        pairs = [(~fact).claims(played) for fact in facts]
        untrue = (pair for pair in pairs if not is_met(Expectation.model_validate(pair[0]), played))
        return next(untrue, pairs[0])

    return Fact(claims)


def fails(step: int | None) -> Fact:
    """The step with this index is the only one refused or burned; or none is."""
    if step is None:
        return Fact(lambda played: ({"failed": []}, {}))
    return Fact(lambda played: ({"failed": [step + 1]}, {}), topics.move_at(step))


def happen(*events: dict[str, str], topic: Topic = THE_STEP) -> Fact:
    """In this order."""
    return Fact(lambda played: ({"events": list(events)}, {}), topic)
