"""The routes of a track, a ring and two lanes, and telling which of them a board is."""

from typing import Literal, NamedTuple

from lifitutor._game.board import Board, Pair, track
from lifitutor._game.sides import BLUE, RED

ShapeName = Literal["track", "ring", "lanes"]

FEWEST_SQUARES = 4


class Shape(NamedTuple):
    name: ShapeName
    squares: int
    blue_start: int = 0  # on a ring; by default half way round
    is_opposed: bool = False  # on a ring
    shared: int = 0  # squares into which both lanes run

    @property
    def routes(self) -> Pair:
        every = tuple(range(1, self.squares + 1))
        if self.name == "ring":
            start = self.blue_start if 1 < self.blue_start <= self.squares else len(every) // 2 + 1
            onward = every[start - 1 :] + every[: start - 1]
            return every, (start, *onward[:0:-1]) if self.is_opposed else onward
        if self.name == "lanes":
            own = max((self.squares - self.shared) // 2, 1)
            return every[:own] + every[2 * own :], every[own:]
        return track(self.squares)


def shape_of(board: Board) -> Shape | None:
    """None for routes that were typed."""
    routes, start = (board.route(RED), board.route(BLUE)), board.first_square(BLUE)
    shapes = (
        Shape("track", board.squares),
        Shape("ring", board.squares, start),
        Shape("ring", board.squares, start, is_opposed=True),
        Shape("lanes", board.squares, shared=len(set(routes[0]) & set(routes[1]))),
    )
    return next((shape for shape in shapes if shape.routes == routes), None)
