"""What a club says of its game where the 42 rules are silent, or no longer hold."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from lifitutor._game.cards import Card, Design
from lifitutor._game.rules import RULES
from lifitutor._game.sides import Side

HAND_LIMIT = 4  # rule 24

Addend = Literal["attack", "defence", "aggression", "lifi", "die"]


class Formula(Struct, frozen=True):
    """What each fighter adds up, and what a lifo that is spent is worth."""

    attacker: tuple[Addend, ...] = ("attack", "lifi", "aggression")
    defender: tuple[Addend, ...] = ("defence", "lifi", "aggression")
    lifo: int = 1

    @property
    def dice(self) -> tuple[int, int]:
        return self.attacker.count("die"), self.defender.count("die")


class Victory(Struct, frozen=True):
    """Any one of these counts wins. One that is 0 is no way to win."""

    arrive: int = 0
    towers: int = 0
    fallen: int = 0


class ClubRule(Struct, frozen=True):
    """One of the 42 in other words than those that we model, or a further rule. The engine follows
    a further one as cards that are always there: one for `each` player, and one `shared`."""

    number: int
    text: str
    each: Design | None = None
    shared: Design | None = None

    @property
    def is_followed(self) -> bool:
        return bool(self.each or self.shared)


class Game(Struct, frozen=True, cache_hash=True, dict=True):
    """A `battle` or a `victory` takes the place of the house rule that would say."""

    hand_limit: int = HAND_LIMIT
    battle: Formula | None = None
    victory: Victory | None = None
    rules: tuple[ClubRule, ...] = ()

    @cached_property
    def rule_cards(self) -> dict[Side, tuple[Card, ...]]:
        """By whose turn it is, for that player goes first in what is shared."""
        return {
            turn: tuple(
                design.owned_by(side)
                for rule in self.rules
                for design, sides in ((rule.shared, [turn]), (rule.each, [turn, turn.other]))
                for side in sides
                if design
            )
            for turn in Side
        }

    @cached_property
    def reworded(self) -> dict[int, str]:
        return {rule.number: rule.text for rule in self.rules if rule.number in RULES}

    @property
    def supplied(self) -> frozenset[str]:
        """The assumptions that it leaves no need for."""
        parts = {"battle": self.battle, "winning": self.victory}
        return frozenset(assumption for assumption, part in parts.items() if part)

    def text_of(self, number: int) -> str | None:
        return next((rule.text for rule in self.rules if rule.number == number), None)
