"""Which of a club's cards might take the part of one of ours. The engine has the last word."""

from collections.abc import Iterator
from enum import IntEnum, auto
from functools import lru_cache
from itertools import islice
from zlib import crc32

from msgspec import Struct

from lifitutor._game.abilities import Ability, Effect, Scope, Timing, Whose
from lifitutor._game.cards import Design
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._learn.recasting.articles import is_masculine
from lifitutor._learn.recasting.casting import Casting
from lifitutor._learn.recasting.retelling import is_named, is_quoted
from lifitutor._learn.recasting.stock import Stock
from lifitutor._learn.recasting.template import Template

_MOST_TRIED = 10


class Reliance(IntEnum):
    """How much of a card's text the prose relies on, and so a stand-in has to share."""

    ALL = auto()
    GIST = auto()
    NONE = auto()


class Part(Struct, frozen=True):
    """A card of ours, and what its script needs of it. The prose gives its `stated` number."""

    card: Design
    side: Side | None
    is_named: bool
    text: Reliance
    fights: bool
    is_aggressive: bool
    stated: str | None

    def suits(self, other: Design) -> bool:
        card = self.card
        if self.is_aggressive and not other.aggression:
            return False
        if self.stated and getattr(other, self.stated) != getattr(card, self.stated):
            return False
        if self.text is Reliance.ALL:
            return other.abilities == card.abilities
        if self.text is Reliance.GIST:
            return _gist(other.abilities) == _gist(card.abilities)
        is_a_trap = self.is_named and Timing.TRAP in card.timings
        return not is_a_trap or Timing.TRAP in other.timings


@lru_cache(maxsize=4096)
def _gist(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    """Less what narrows the choice of a target, or of what is annulled."""

    def widened(effect: Effect) -> Effect:
        if (target := effect.target) and target.scope is Scope.CHOSEN:
            target = replace(target, whose=Whose.ANY, kind=None, filters=())
        return replace(effect, target=target, only=None)

    return tuple(replace(each, effects=tuple(map(widened, each.effects))) for each in abilities)


def parts_in(script: Template) -> list[Part]:
    """The hardest to fill come first, so that no other takes the one card that would do."""
    start, note = script.written.start, script.note
    sides = {card.id: side for side in Side for card in start.cards_of(side)}

    def under(*keys: str) -> set[str]:
        return {word for key, word in script.words if key in keys}

    acting, aggressive = under("play", "power", "lasting", "traps"), under("spent", "aggression")
    fighting = under("field") if under("attack", "with") & script.cards.keys() else set()

    def part(card: Design) -> Part:
        named = any(is_named(card, text) for text in script.prose)
        text = Reliance.GIST
        if not card.abilities or card.id in note.any_text or not (named or card.id in acting):
            text = Reliance.NONE
        elif card.id in note.whole_text or any(is_quoted(card, each) for each in script.prose):
            text = Reliance.ALL
        return Part(
            card,
            sides.get(card.id),
            named,
            text,
            fights=card.id in fighting,
            is_aggressive=card.id in aggressive,
            stated=note.numbers.get(card.id),
        )

    parts = map(part, script.cards.values())
    return sorted(parts, key=lambda p: (p.text, not p.is_aggressive, not p.is_named))


def stand_ins(script: Template, part: Part, stock: Stock, casting: Casting) -> Iterator[Design]:
    """The likeliest first, and no two that would play alike. None shares an id or a name with
    another card on the table."""
    ours = part.card
    others = [casting.stand_ins.get(id, c) for id, c in script.cards.items() if id != ours.id]
    taken = {label for card in others for label in _labels(card)}
    deck = stock.deck_of[part.side] if part.side else frozenset()

    def rank(card: Design) -> tuple[int, ...]:
        gaps = (card.attack - ours.attack, card.defence - ours.defence)
        return (
            card.name.it.casefold() != ours.name.it.casefold(),
            card.abilities != ours.abilities,
            card.id not in deck,
            part.is_named and not card.is_prophecy and not is_masculine(card),
            bool(card.abilities),
            sum(map(abs, gaps)) if part.fights else 0,
            # Each script shows other cards, and one more in the list seldom changes which.
            crc32(f"{card.id} {ours.id} {script.name}".encode(errors="replace")),
        )

    free = (card for card in stock.by_kind[ours.kind] if part.suits(card))
    ranked = (card for card in sorted(free, key=rank) if taken.isdisjoint(_labels(card)))
    return islice(_distinct(ranked, part.fights), _MOST_TRIED)


def _labels(card: Design) -> tuple[str, ...]:
    return card.id, card.name.it.casefold(), card.name.en.casefold()


def _distinct(cards: Iterator[Design], in_numbers: bool) -> Iterator[Design]:
    seen = set()
    for card in cards:
        way = card.abilities, card.aggression > 0, in_numbers and (card.attack, card.defence)
        if way not in seen:
            seen.add(way)
            yield card
