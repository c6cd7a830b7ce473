"""Where on a board the pieces of a dispute can stand without anything else coming into it."""

from collections.abc import Iterable

from lifitutor._game.board import Board
from lifitutor._game.sides import RED, Side

SMALL_BOARD = Board(16, towers=(4, 13))
# Of the squares that will do, the nearest to these is taken, counting along the side's own route.
_HOLDER, _PLAIN, _LANDING = 1, 5, 6


class NoRoomError(Exception):
    """The board has no such square."""


class Squares:
    """Any method may raise `NoRoomError`."""

    def __init__(self, board: Board) -> None:
        self.board = board
        ends = {end(side) for side in Side for end in (board.first_square, board.last_square)}
        self._busy = {*ends, *board.towers, *(square for square, _ in board.special)}

    def free(self, side: Side, taken: Iterable[int]) -> int:
        """For a mercenary that stays where it is, out of the way."""
        return self._nearest(side, _HOLDER, set(self.board.route(side)) - self._busy - set(taken))

    def plain(self, side: Side, *, shared: bool = False) -> int:
        """On that side's ground, with room for a step either way. `shared`: on both routes."""
        fitting = (
            square
            for square in self.board.home(side)
            if self._is_clear(side, square, -1, 1)
            and (not shared or self.board.is_on_route(side.other, square))
        )
        return self._nearest(side, _PLAIN, fitting)

    def landing(self, side: Side, steps: int) -> int:
        """On Red's ground. That side can come to it from `steps` away, or from just beyond."""
        fitting = (s for s in self.board.home(RED) if self._is_clear(side, s, -steps, -1, 1))
        return self._nearest(RED, _LANDING, fitting)

    def tower(self, side: Side, *, shared: bool = False) -> int:
        """That side's own, with a plain square before and after it."""
        fitting = (
            tower
            for tower in self.board.towers_on_route(side, side)
            if all(self._is_free(side, self.board.ahead(side, tower, step)) for step in (-1, 1))
            and (not shared or self._is_free(side.other, self.board.ahead(side.other, tower, 1)))
        )
        return self._nearest(side, 0, fitting)

    def before(self, side: Side, square: int, steps: int) -> int:
        """From where that side comes to the square in so many steps."""
        origin = self.board.ahead(side, square, -steps)
        if self.board.lead(side, square, origin) != steps:
            raise NoRoomError
        return origin

    def shared(self, square: int) -> int:
        if not all(self.board.is_on_route(side, square) for side in Side):
            raise NoRoomError
        return square

    def _is_free(self, side: Side, square: int) -> bool:
        return square not in self._busy and self.board.is_on_route(side, square)

    def _is_clear(self, side: Side, square: int, *steps: int) -> bool:
        return all(self._is_free(side, self.board.ahead(side, square, n)) for n in (0, *steps))

    def _nearest(self, side: Side, place: int, squares: Iterable[int]) -> int:
        ranked = sorted(squares, key=lambda s: (abs(self.board.progress(side, s) - place), s))
        if not ranked:
            raise NoRoomError
        return ranked[0]
