"""Which of the club's cards and squares stand in for ours."""

from functools import cached_property
from typing import Any

from msgspec import Struct

from lifitutor._game.board import Board
from lifitutor._game.cards import Design
from lifitutor._game.sides import Side
from lifitutor._game.values import replace

_BY_CARD = ("field", "traps")  # each card's square
_SQUARES = ("square", "squares")
_NAMING_NO_CARD = ("cards", "given", "fixed", "clauses", "it", "en")


class Casting(Struct, frozen=True, cache_hash=True, dict=True):
    """Each pair has ours first. With no `board`, ours is kept."""

    cards: tuple[tuple[str, Design], ...] = ()
    board: Board | None = None
    squares: tuple[tuple[int, int], ...] = ()

    @cached_property
    def stand_ins(self) -> dict[str, Design]:
        return dict(self.cards)

    @cached_property
    def places(self) -> dict[int, int]:
        return dict(self.squares)

    def with_card(self, ours: str, theirs: Design) -> "Casting":
        return replace(self, cards=(*self.cards, (ours, theirs)))

    def id_of(self, name: str) -> str:
        """For an id of ours, with or without its side. Any other word is left alone."""
        side, dot, card_id = name.rpartition(".")
        if card_id in self.stand_ins and side in ("", *Side):
            return f"{side}{dot}{self.stand_ins[card_id].id}"
        return name

    def square_of(self, ours: int) -> int:
        """0, which is no square, for one that has no counterpart."""
        return self.places.get(ours, 0) if self.board else ours

    def renamed(self, data: Any, key: str = "") -> Any:
        """Any part of a scenario file, with the club's ids and squares. Prose is not touched."""
        if key in _NAMING_NO_CARD:
            return data
        if isinstance(data, dict):
            return {
                self.id_of(name): self.renamed(value, "square" if key in _BY_CARD else name)
                for name, value in data.items()
            }
        if isinstance(data, list):
            return [self.renamed(each, key) for each in data]
        if isinstance(data, str):
            return self.id_of(data)
        return self.square_of(data) if key in _SQUARES and data else data


OURS = Casting()
