"""The squares, and each side's way over them."""

from collections import deque
from functools import cached_property
from itertools import pairwise

from msgspec import Struct

from lifitutor._game.abilities import Ability, looks_around
from lifitutor._game.sides import BLUE, RED, Side

Squares = tuple[int, ...]
Pair = tuple[Squares, Squares]  # red's, then blue's

OUT_OF_REACH = 10_000  # the distance between squares that no route joins


def track(squares: int) -> Pair:
    """Red starts on square 1 and moves up; blue starts on the last and moves down."""
    return tuple(range(1, squares + 1)), tuple(range(squares, 0, -1))


def nearer_ground(squares: int, routes: Pair | None) -> Pair:
    """A square is on the ground of whoever reaches it sooner. The middle of a track is blue's."""
    if routes is None:
        return tuple(range(1, squares // 2 + 1)), tuple(range(squares // 2 + 1, squares + 1))
    red, blue = ({square: place for place, square in enumerate(route)} for route in routes)
    return (
        tuple(sorted(s for s in red if red[s] < blue.get(s, OUT_OF_REACH))),
        tuple(sorted(s for s in blue if blue[s] < red.get(s, OUT_OF_REACH))),
    )


class Board(Struct, frozen=True, cache_hash=True, dict=True):
    """With no `routes` it is a `track`, and with no `homes` each side has its `nearer_ground`."""

    squares: int
    towers: Squares = ()
    special: tuple[tuple[int, Ability], ...] = ()
    routes: Pair | None = None
    homes: Pair | None = None

    @cached_property
    def looks_around(self) -> bool:
        return any(looks_around(ability) for _, ability in self.special)

    @cached_property
    def _routes(self) -> dict[Side, Squares]:
        return dict(zip((RED, BLUE), self.routes or track(self.squares), strict=True))

    @cached_property
    def _places(self) -> dict[Side, dict[int, int]]:
        return {
            side: {square: place for place, square in enumerate(route)}
            for side, route in self._routes.items()
        }

    @cached_property
    def _owners(self) -> dict[int, Side]:
        red, blue = self.homes or nearer_ground(self.squares, self.routes)
        return dict.fromkeys(red, RED) | dict.fromkeys(blue, BLUE)

    @cached_property
    def first_squares(self) -> frozenset[int]:
        return frozenset(route[0] for route in self._routes.values())

    @cached_property
    def open_road(self) -> dict[Side, frozenset[int]]:
        """Where nothing but a card can hold that side's mercenary."""
        return {
            side: frozenset(route[:-1]) - self.first_squares - set(self.towers)
            for side, route in self._routes.items()
        }

    def has(self, square: int) -> bool:
        return 1 <= square <= self.squares

    def route(self, side: Side) -> Squares:
        return self._routes[side]

    def is_on_route(self, side: Side, square: int) -> bool:
        return square in self._places[side]

    def progress(self, side: Side, square: int) -> int:
        """How many steps from its first square; 0 off its route."""
        return self._places[side].get(square, 0)

    def first_square(self, side: Side) -> int:
        return self._routes[side][0]

    def last_square(self, side: Side) -> int:
        return self._routes[side][-1]

    def half_of(self, square: int) -> Side | None:
        """Whose ground it is. A tower is always on somebody's."""
        return self._owners.get(square)

    def home(self, side: Side) -> Squares:
        return tuple(square for square, owner in self._owners.items() if owner is side)

    def towers_on_route(self, side: Side, owner: Side) -> list[int]:
        """The towers of `owner` that the mercenaries of `side` can stand on."""
        return [t for t in self.towers if self._owners[t] is owner and t in self._places[side]]

    def special_at(self, square: int) -> Ability | None:
        for special_square, ability in self.special:
            if special_square == square:
                return ability
        return None

    def ahead(self, side: Side, square: int, steps: int) -> int:
        """The square that many steps forward (or back, if negative), stopping at either end."""
        route, place = self._routes[side], self._places[side].get(square)
        if place is None:
            return square
        place += steps
        return route[place] if 0 <= place < len(route) else route[0 if place < 0 else -1]

    def lead(self, side: Side, square: int, other: int) -> int | None:
        """By how many steps of that side's route the one is ahead of the other."""
        places = self._places[side]
        return places[square] - places[other] if square in places and other in places else None

    def between(self, side: Side, origin: int, end: int) -> Squares:
        """The squares that are passed on the way, in the order in which they are met."""
        route, start, stop = self._routes[side], *map(self._places[side].get, (origin, end))
        if start is None or stop is None:
            return ()
        return route[start + 1 : stop] if start <= stop else route[stop + 1 : start][::-1]

    def distance(self, one: int, other: int) -> int:
        """The fewest steps, along either route in either direction."""
        if self.routes is None:
            return abs(one - other)
        return self._distances[one].get(other, OUT_OF_REACH)

    @cached_property
    def _distances(self) -> "_Distances":
        return _Distances(self._routes[RED], self._routes[BLUE])


class _Distances(dict[int, dict[int, int]]):
    """From each square, found when first asked for."""

    def __init__(self, *routes: Squares) -> None:
        self._neighbours: dict[int, list[int]] = {}
        for route in routes:
            for one, other in pairwise(route):
                self._neighbours.setdefault(one, []).append(other)
                self._neighbours.setdefault(other, []).append(one)

    def __missing__(self, origin: int) -> dict[int, int]:
        found, waiting = {origin: 0}, deque([origin])
        while waiting:
            square = waiting.popleft()
            for near in self._neighbours.get(square, ()):
                if near not in found:
                    found[near] = found[square] + 1
                    waiting.append(near)
        self[origin] = found
        return found
