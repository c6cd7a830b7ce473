"""Where to draw the squares of a board that is no plain track: on its photo, round a ring, or in
lanes. See plan.js."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import median

from lifitutor._app.common.views import View
from lifitutor._club.model import Club
from lifitutor._club.photo import SCALE, Photo
from lifitutor._game.board import Board
from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._game.values import replace

COLUMNS = 8  # which a phone has room for
_ROWS_OF_A_RING = range(4, 9)  # a longer one winds
_MARGIN = 0.8  # of the gap between squares, that is kept around them on a photo
_MOST_OVERLAP = 1.5  # a square's room, over the gap between the nearest two
_FINEST_GAP = 0.025  # of the photo's width: squares that are nearer than this overlap

Point = tuple[float, float]


class Box(View):
    left: float
    top: float
    width: float
    height: float


class PlanPhoto(View):
    address: str
    box: Box


class Plan(View):
    """Lengths are in the room that one square takes. `spots` are the centres of square 1 and on.
    What is under way goes in the `stage`, or else above the board."""

    width: float
    height: float
    spots: list[Point]
    routes: dict[Side, list[int]]
    stage: Box | None = None
    photo: PlanPhoto | None = None


@lru_cache(maxsize=64)
def plan_of(club: Club, board: Board) -> Plan | None:
    """None for a track with a half to each side."""
    if club.photo and _is_laid_like(board, club.box.setup.board):
        return _on_photo(club.photo, board)
    if board.routes is None and [*board.home(RED), *board.home(BLUE)] == [*board.route(RED)]:
        return None if board.home(RED) and board.home(BLUE) else _in_lanes(board)
    return _round_a_ring(board) if is_a_ring(board) else _merging(board) or _in_lanes(board)


def _is_laid_like(board: Board, own: Board) -> bool:
    """The photo shows the club's own towers and special squares."""
    marked = [[square for square, _ in each.special] for each in (board, own)]
    same_way = (board.squares, board.routes, board.towers) == (own.squares, own.routes, own.towers)
    return same_way and marked[0] == marked[1]


def is_a_ring(board: Board) -> bool:
    """Whether Blue goes round Red's route, and from its last square on to its first."""
    red, blue = board.route(RED), board.route(BLUE)
    links = {frozenset(pair) for pair in pairwise(red)}
    steps = {frozenset(pair) for pair in pairwise(blue)}
    return len(red) == board.squares and steps - links == {frozenset((red[-1], red[0]))}


def _plan(board: Board, spots: dict[int, Point], width: float, height: float) -> Plan:
    rounded = [(round(x, 3), round(y, 3)) for _, (x, y) in sorted(spots.items())]
    routes = {side: list(board.route(side)) for side in Side}
    return Plan(round(width, 3), round(height, 3), rounded, routes)


def _on_photo(photo: Photo, board: Board) -> Plan:
    """Cropped to its squares, and scaled so that most have room, and the nearest two can be hit."""
    width, height = photo.picture.size
    points = [(x * width / SCALE, y * height / SCALE) for x, y in photo.spots]
    gaps = [sorted(math.dist(point, other) for other in points)[1] for point in points]
    gap = max(min(median(gaps), _MOST_OVERLAP * min(gaps)), _FINEST_GAP * width)
    gap = min(gap, width / (COLUMNS - 1))
    xs, ys = ([point[axis] / gap for point in points] for axis in (0, 1))
    left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
    spots = {
        number: (x - left, y - top) for number, (x, y) in enumerate(zip(xs, ys, strict=True), 1)
    }
    plan = _plan(board, spots, max(xs) + _MARGIN - left, max(ys) + _MARGIN - top)
    box = Box(*(round(length, 3) for length in (-left, -top, width / gap, height / gap)))
    return replace(plan, photo=PlanPhoto(photo.picture.address, box))


def _round_a_ring(board: Board) -> Plan:
    """From the bottom left, where Red sits."""
    count, last = board.squares, COLUMNS - 1
    rows = next((rows for rows in _ROWS_OF_A_RING if 2 * (COLUMNS + rows - 2) >= count), None)
    if rows:
        cells = [(x, rows - 1) for x in range(last)] + [(last, y) for y in range(rows - 1, 0, -1)]
        cells += [(x, 0) for x in range(last, 0, -1)]
        stage: Box | None = Box(1, 1, COLUMNS - 2, rows - 2)
    else:
        rows, stage = 2 * math.ceil(count / (2 * COLUMNS)), None
        winding = _winding(last * rows, last)
        cells = [(0, rows - 1), *((x + 1, rows - 1 - y) for x, y in winding)]
    cells += [(0, y) for y in range(rows - 1)]
    spots = {
        square: _along(cells, place * len(cells) / count)
        for place, square in enumerate(board.route(RED))
    }
    return replace(_plan(board, spots, COLUMNS, rows), stage=stage)


def _along(cells: Sequence[tuple[int, int]], distance: float) -> Point:
    """A ring with fewer squares than cells has them further apart, but never round a corner."""
    x, y = cells[round(distance) % len(cells)]
    return x + 0.5, y + 0.5


def _winding(count: int, columns: int) -> list[tuple[int, int]]:
    """Rows that run right and left in turn."""
    places = (divmod(index, columns) for index in range(count))
    return [(columns - 1 - along if row % 2 else along, row) for row, along in places]


def _merging(board: Board) -> Plan | None:
    """Two lanes side by side, which meet at the right and go on above as one. None for others."""
    red, blue = board.route(RED), board.route(BLUE)
    shared = tuple(square for square in red if square in blue)
    lanes = [route[: -len(shared)] for route in (red, blue)]
    is_merging = all(lanes) and red[-len(shared) :] == blue[-len(shared) :] == shared
    if not is_merging or len({*red, *blue}) < board.squares:
        return None
    last = min(max(*map(len, lanes), len(shared) - 2), COLUMNS - 1)
    below, above = (math.ceil(len(lane) / last) for lane in lanes)
    meeting = math.ceil((len(shared) - 1) / (last + 1)) + above
    spots: dict[int, Point] = {shared[0]: (last + 0.5, meeting)}
    for square, (x, row) in zip(shared[1:], _winding(len(shared) - 1, last + 1), strict=True):
        spots[square] = last - x + 0.5, meeting - above - row - 0.5
    for lane, way in zip(lanes, (1, -1), strict=True):
        for square, (x, row) in zip(lane[::-1], _winding(len(lane), last), strict=True):
            spots[square] = last - x - 0.5, meeting + way * (row + 0.5)
    return _plan(board, spots, last + 1, meeting + below)


def _in_lanes(board: Board) -> Plan:
    """Red's own squares at the bottom, Blue's at the top, and between them those that both use."""
    red, blue = board.route(RED), board.route(BLUE)
    unused = [s for s in range(1, board.squares + 1) if s not in red and s not in blue]
    shared = [s for s in red if s in blue] + unused
    lanes = [[s for s in blue if s not in red], shared, [s for s in red if s not in blue]]
    longest = max(map(len, lanes))
    columns = math.ceil(longest / math.ceil(longest / COLUMNS))
    spots, top = {}, 0
    for lane, is_blues in zip(lanes, (True, False, False), strict=True):
        rows = math.ceil(len(lane) / columns)
        for square, (x, row) in zip(lane, _winding(len(lane), columns), strict=True):
            spots[square] = x + 0.5, top + (row if is_blues else rows - 1 - row) + 0.5
        top += rows
    return _plan(board, spots, columns, top)
