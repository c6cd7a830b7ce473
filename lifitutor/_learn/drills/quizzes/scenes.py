"""Tables and moves that more than one kind of question is asked about."""

from collections.abc import Callable, Sequence

from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Card
from lifitutor._learn.drills.draft import Draft

# Has these gains, each on a card of its own that may fire or not, and gives the cards.
Firing = Callable[[Draft, Sequence[tuple[str, bool]]], list[Card]]


def _discarded(d: Draft, cards: list[Card]) -> list[Card]:
    d.suppose("triggers")
    d.put("hand", *cards)
    d.tell("quiz-only-cards", side=d.me, cards=cards)
    d.turn = d.foe
    d.play(d.card_or_power(d.foe, f"opponent discards {len(cards)}"))
    return cards


def prophecies_discarded(d: Draft, gains: Sequence[tuple[str, bool]]) -> list[Card]:
    whens = ["if discarded: " if fires else d.pick("", "any time: ") for _, fires in gains]
    pairs = zip(whens, gains, strict=True)
    return _discarded(d, [d.prophecy(d.me, when + gain) for when, (gain, _) in pairs])


def _if(d: Draft, gains: Sequence[tuple[str, bool]], it: str, *others: str) -> list[Card]:
    return [
        d.mercenary(d.me, f"if {it if yes else d.pick(*others)}: {gain}") for gain, yes in gains
    ]


def mercenaries_discarded(d: Draft, gains: Sequence[tuple[str, bool]]) -> list[Card]:
    return _discarded(d, _if(d, gains, "discarded", "destroyed", "destroyed", "sacrificed"))


def mercenaries_sacrificed(d: Draft, gains: Sequence[tuple[str, bool]]) -> list[Card]:
    d.suppose("triggers")
    cards = list(
        map(d.on_board, _if(d, gains, "sacrificed", "destroyed", "destroyed", "discarded"))
    )
    d.tell("only-in-play", side=d.me, card=cards)
    d.turn = d.foe
    d.play(d.card_or_power(d.foe, f"opponent sacrifices {len(cards)}"))
    return cards


def mercenaries_destroyed(d: Draft, gains: Sequence[tuple[str, bool]]) -> list[Card]:
    d.suppose("triggers")
    cards = _if(d, gains, "destroyed", "destroyed, discard 1", "destroyed, discard 2")
    d.has("field", *map(d.on_board, cards))
    d.tell("no-hand", side=d.me)
    d.turn = d.foe
    d.play(d.in_hand(d.prophecy(d.foe, f"destroy all {d.pick('', 'enemy ')}mercenaries")))
    return cards


FIRINGS: dict[int, Firing] = {
    5: prophecies_discarded,
    20: mercenaries_discarded,
    33: mercenaries_sacrificed,
    28: mercenaries_destroyed,
}


def some_protected(d: Draft, count: int, protected: int) -> list[Card]:
    cards = [d.on_board(d.mercenary(d.foe)) for _ in range(count)]
    d.has("field", *cards)
    safe = d.rng.sample(cards, protected)
    d.put("protected", *safe)
    d.tell("quiz-protected", cards=safe)
    return cards


def two_lasting_cards(d: Draft, gains: Sequence[str]) -> list[Card]:
    """One for each of its owner's turns and one for each turn, in a random order."""
    d.suppose("lasting", "each_turn")
    d.phase = "battle"
    pairs = zip(d.shuffled(["each of your turns", "each turn"]), gains, strict=True)
    cards = [d.in_hand(d.prophecy(d.me, f"for 4 turns, {when}: {gain}")) for when, gain in pairs]
    for card in cards:
        d.play(card)
    return cards


def pass_turns(d: Draft, count: int) -> None:
    for side in (d.me, d.foe)[:count]:
        d.end_turn(side)
        d.throw(side.other)


def stocked_deck(d: Draft, suit: Suit, count: int) -> list[Card]:
    deck = d.spares(d.me, suit, count)
    d.put("deck", *deck)
    return deck
