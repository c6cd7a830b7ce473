"""What a club has that a script can be recast with."""

from functools import cached_property, lru_cache

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._game.abilities import Kind
from lifitutor._game.board import Board
from lifitutor._game.cards import Design
from lifitutor._game.setup import Decks
from lifitutor._game.sides import Side


class Stock(Struct, frozen=True, cache_hash=True, dict=True):
    """Only the cards whose whole text the engine follows."""

    cards: tuple[Design, ...] = ()
    board: Board | None = None
    decks: Decks = ((), ())

    @cached_property
    def by_kind(self) -> dict[Kind, list[Design]]:
        return {kind: [card for card in self.cards if card.kind is kind] for kind in Kind}

    @cached_property
    def deck_of(self) -> dict[Side, frozenset[str]]:
        return dict(zip(Side, map(frozenset, self.decks), strict=True))


@lru_cache(maxsize=16)
def stock_of(club: Club) -> Stock:
    cards = tuple(card for card in club.cards.values() if card.understood)
    board = club.box.setup.board if "board" in club.supplied else None
    return _first_equal(Stock(cards, board, club.box.decks))


@lru_cache(maxsize=16)
def _first_equal(stock: Stock) -> Stock:
    """A cache finds the same object at once, where an equal one is compared card by card."""
    return stock
