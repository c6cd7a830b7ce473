"""The track. Red starts on square 1 and moves up; blue starts on the last and moves down."""

from functools import cached_property

from msgspec import Struct

from lifitutor._game.abilities import Ability, looks_around
from lifitutor._game.sides import BLUE, RED, Side


class Board(Struct, frozen=True, cache_hash=True, dict=True):
    squares: int
    towers: tuple[int, ...] = ()
    special: tuple[tuple[int, Ability], ...] = ()

    @cached_property
    def looks_around(self) -> bool:
        return any(looks_around(ability) for _, ability in self.special)

    def has(self, square: int) -> bool:
        return 1 <= square <= self.squares

    def first_square(self, side: Side) -> int:
        return 1 if side is RED else self.squares

    def half_of(self, square: int) -> Side:
        return RED if square <= self.squares // 2 else BLUE

    def special_at(self, square: int) -> Ability | None:
        for special_square, ability in self.special:
            if special_square == square:
                return ability
        return None

    def ahead(self, side: Side, square: int, steps: int) -> int:
        """The square that many steps forward (or back, if negative), stopping at either end."""
        reached = square + steps if side is RED else square - steps
        if 1 <= reached <= self.squares:
            return reached
        return 1 if reached < 1 else self.squares
