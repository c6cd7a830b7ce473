"""Cards: the printed design, and one player's copy of it."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct
from msgspec.structs import asdict, replace

from lifitutor._game.abilities import (
    PROPHECIES,
    Ability,
    Kind,
    Scope,
    Suit,
    Timing,
    counts_upkeeps,
    looks_around,
    nested,
    opening,
)
from lifitutor._game.sides import Side
from lifitutor._game.terms import Ban, Occasion, Span, Zone
from lifitutor._game.verbs import RULE_4_WORDS, Keyword
from lifitutor._words import Text
from lifitutor._words.nouns import Article, Noun, named

_PROPHECY = Kind.PROPHECY  # quicker than through its enum, and asked of whole decks
_CHOSEN = (Timing.PLAIN, Timing.THIS_TURN, Timing.ONLY_WHEN)
_STAYING = (Timing.ALWAYS, Timing.INSTEAD, Timing.EACH_TURN, Timing.EACH_OWN_TURN)


def is_inborn(ability: Ability) -> bool:
    """That a card cannot be annulled is true of it anywhere, and is not done by playing it."""
    return ability.timing is Timing.ALWAYS and all(
        effect.ban in (Ban.BE_ANNULLED, Ban.BE_REVIVED)
        and effect.target is not None
        and effect.target.scope is Scope.SOURCE
        for effect in ability.effects
    )


def stays_for(ability: Ability) -> bool:
    """Whether a prophecy has to stay in play for this, chips apart."""
    if ability.zone or ability.timing is Timing.TRAP:
        return ability.zone is Zone.PLAY
    if is_inborn(ability):
        return False
    if ability.timing is Timing.WHEN:
        subject = ability.trigger and ability.trigger.subject
        return not (subject and subject.scope is Scope.SOURCE)
    return ability.timing in _STAYING or any(
        effect.verb.keyword is Keyword.ATTACH
        or (effect.lasts and effect.lasts.span is Span.IN_PLAY)
        for effect in nested(ability.effects)
    )


class Design(Struct, frozen=True, kw_only=True, cache_hash=True, dict=True):
    """What follows from the fields is worked out once: the engine asks at every step."""

    id: str
    name: Text
    kind: Kind
    attack: int = 0
    defence: int = 0
    aggression: int = 0
    abilities: tuple[Ability, ...] = ()
    flavour: Text | None = None
    art: str | None = None
    printed: str | None = None  # as a club's list has it, where that is not how we write it
    understood: bool = True  # if not, `abilities` holds only what a judge has confirmed
    rule: int | None = None  # it is no card, but the club's rule of this number
    article: Article | None = None  # of its Italian name, where the club corrects our guess

    @property
    def noun(self) -> Noun:
        return named(self.name.it, self.article, "carta" if self.is_prophecy else "mercenario")

    @cached_property
    def is_prophecy(self) -> bool:
        return self.kind is Kind.PROPHECY

    @cached_property
    def suit(self) -> Suit:
        return Suit.PROPHECY if self.is_prophecy else Suit.MERCENARY

    @cached_property
    def timings(self) -> frozenset[Timing]:
        return frozenset([ability.timing for ability in self.abilities])

    @cached_property
    def chosen_powers(self) -> tuple[int, ...]:
        """Which of a mercenary's abilities are used when its owner chooses, by index."""
        return tuple([i for i, ability in enumerate(self.abilities) if ability.timing in _CHOSEN])

    @cached_property
    def chips(self) -> int:
        """How many a lasting card comes into play with."""
        turns = [a.turns for a in self.abilities if not counts_upkeeps(a, self.kind)]
        return max(turns, default=0)

    @cached_property
    def stays(self) -> bool:
        """Whether a prophecy that is no trap is a lasting card (rule 12)."""
        return self.chips > 0 or any(map(stays_for, self.abilities))

    @cached_property
    def looks_around(self) -> bool:
        return any(map(looks_around, self.abilities))

    @cached_property
    def may_answer(self) -> bool:
        """False if nothing of it can ever be used in the opponent's turn (rules 4 and 19)."""
        return any(
            ability.any_time
            or ability.timing in (Timing.THIS_TURN, Timing.ONLY_WHEN)
            or any(effect.verb.keyword in RULE_4_WORDS for effect in opening(ability.effects))
            for ability in self.abilities
        )

    @cached_property
    def works_off_the_board(self) -> bool:
        return any(self.abilities[index].zone for index in self.chosen_powers)

    @cached_property
    def steps_in_from_hand(self) -> bool:
        return any(a.timing is Timing.INSTEAD and a.zone is Zone.HAND for a in self.abilities)

    @cached_property
    def annuls(self) -> bool:
        return any(ability.says(Keyword.ANNUL) for ability in self.abilities)

    @cached_property
    def fires_on(self) -> frozenset[Occasion]:
        return self._occasions_of(Timing.WHEN)

    @cached_property
    def answers_to(self) -> frozenset[Occasion]:
        return self._occasions_of(Timing.ONLY_WHEN)

    def _occasions_of(self, timing: Timing) -> frozenset[Occasion]:
        return frozenset([a.trigger.occasion for a in self.abilities_timed(timing) if a.trigger])

    def abilities_timed(self, timing: Timing) -> list[Ability]:
        return [ability for ability in self.abilities if ability.timing is timing]

    def owned_by(self, owner: Side) -> "Card":
        return self._copies[owner]

    @cached_property
    def _copies(self) -> "dict[Side, Card]":
        return {side: Card(**{**asdict(self), "owner": side}) for side in Side}


class Card(Design, frozen=True, kw_only=True, cache_hash=True):
    """A player has at most one copy of a design (rule 42), so owner and id name a card."""

    owner: Side
    taken: bool = False  # from the other player, so that `owner` only controls it

    def __repr__(self) -> str:
        return f"{self.owner}.{self.id}{'*' * self.taken}"

    @property
    def home(self) -> "Card":
        """As it goes to a deck, a grave or its true owner's hand (rules 15 and 16)."""
        return replace(self, owner=self.owner.other, taken=False) if self.taken else self

    def under(self, side: Side) -> "Card":
        """As it is while that player controls it."""
        return self if side is self.owner else replace(self, owner=side, taken=not self.taken)


def of_suit(cards: Iterable[Card], suit: Suit) -> tuple[Card, ...]:
    if suit is PROPHECIES:
        return tuple([card for card in cards if card.kind is _PROPHECY])
    return tuple([card for card in cards if card.kind is not _PROPHECY])
