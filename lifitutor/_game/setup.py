"""What stays the same for a whole game."""

from functools import cached_property

from msgspec import Struct

from lifitutor._game.board import Board
from lifitutor._game.cards import Design
from lifitutor._game.game import Game
from lifitutor._game.house_rules import HouseRules
from lifitutor._game.lifi import Face
from lifitutor._game.readings import Readings
from lifitutor._game.values import replace


class Dice(Struct, frozen=True, dict=True):
    """The faces of each lifo, and the number of sides of each numbered die."""

    lifi: tuple[tuple[Face, ...], ...]
    numbered: tuple[int, ...]

    @cached_property
    def first_faces(self) -> tuple[Face, ...]:
        return tuple([faces[0] for faces in self.lifi])

    @cached_property
    def numbers(self) -> frozenset[int]:
        """What a numbered die can show."""
        return frozenset(range(1, max(self.numbered) + 1))


class Setup(Struct, frozen=True, cache_hash=True):
    board: Board
    dice: Dice
    opening_hand: int
    turn_limit: int
    game: Game = Game()
    readings: Readings = Readings()
    house_rules: HouseRules = HouseRules()
    decided_readings: frozenset[str] = frozenset()  # by the club, so no longer open
    decided_assumptions: frozenset[str] = frozenset()
    as_in_1_0: bool = False  # with that release's mistakes, only to rebuild the games that it saved

    def playing(self, game: Game) -> "Setup":
        decided = self.decided_assumptions - self.game.supplied | game.supplied
        return replace(self, game=game, decided_assumptions=decided)


Decks = tuple[tuple[str, ...], tuple[str, ...]]


class GameSet(Struct, frozen=True):
    """A box of the game: its setup, its cards by id, and each side's deck list (red's first)."""

    setup: Setup
    designs: dict[str, Design]
    decks: Decks
