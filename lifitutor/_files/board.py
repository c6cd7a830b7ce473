"""A board as it is written in a file, and why one cannot be played."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field

from lifitutor._files.documents import Document
from lifitutor._files.errors import Place, quoted
from lifitutor._files.models import ONE_OR_MANY, Model, Number, Word
from lifitutor._files.special_squares import square_ability
from lifitutor._game.abilities import Ability, nested
from lifitutor._game.board import Board, Pair, Squares, nearer_ground, track
from lifitutor._game.sides import Side
from lifitutor._game.terms import Spot
from lifitutor._wording import write_wording

LONGEST_BOARD = 200

_STRETCH = re.compile(r"([0-9]{1,15})(?: *[-\u2010-\u2015] *([0-9]{1,15}))?")
_Stretches = Annotated[tuple[Word, ...], ONE_OR_MANY, Field(max_length=LONGEST_BOARD)]


class SquaresSpec(Model):
    """Each is a square, or a stretch such as `1-20`."""

    red: _Stretches | None = None
    blue: _Stretches | None = None


class BoardSpec(Model):
    squares: Annotated[Number, Field(ge=2, le=LONGEST_BOARD)] | None = None
    routes: SquaresSpec | None = None
    home: SquaresSpec | None = None
    towers: Annotated[tuple[Number, ...], ONE_OR_MANY] | None = None
    special: dict[Number, Word] | None = None

    def written(self) -> dict[str, Any]:
        """The special squares stay numbers, which YAML writes without quotes."""
        return super().written() | ({"special": self.special} if self.special else {})


def board_of(spec: BoardSpec, document: Document, usual: Board | None = None) -> Board:
    """A board that gives its own length starts bare; one that does not changes the usual board."""
    if spec.squares is not None:
        usual = Board(spec.squares)
    elif usual is None:
        raise document.place("board").error("file-key-missing", key="squares")
    routes = _routes(spec.routes, usual, document) if spec.routes else usual.routes
    homes = None if spec.routes else usual.homes
    if spec.home:
        homes = _homes(spec.home, usual.squares, routes, document)
    towers = usual.towers if spec.towers is None else tuple(sorted(set(spec.towers)))
    special = usual.special
    if spec.special is not None:
        special = tuple(
            (square, square_ability(text, document.place("board", "special", str(square))))
            for square, text in sorted(spec.special.items())
        )
    board = Board(usual.squares, towers, special, routes, homes)
    for square in towers:
        _check_tower(board, square, document.place("board", "towers"))
    for square, ability in special:
        _check_special(board, square, ability, document.place("board", "special", str(square)))
    return board


def _routes(spec: SquaresSpec, usual: Board, document: Document) -> Pair | None:
    def route(side: Side, stretches: tuple[str, ...] | None) -> Squares:
        if stretches is None:
            return usual.route(side)
        place = document.place("board", "routes", side.value)
        squares = squares_in(stretches, usual.squares, place)
        if len(squares) < 2:
            raise place.error("game-route-short", side=side)
        if twice := _repeated(squares):
            raise place.error("game-route-twice", side=side, square=twice)
        return squares

    routes = route(Side.RED, spec.red), route(Side.BLUE, spec.blue)
    return None if routes == track(usual.squares) else routes


def _homes(spec: SquaresSpec, squares: int, routes: Pair | None, document: Document) -> Pair | None:
    """A side that is left out has all that the other has not."""
    red, blue = (
        None if given is None else set(squares_in(given, squares, document.place(*route)))
        for given, route in (
            (spec.red, ("board", "home", "red")),
            (spec.blue, ("board", "home", "blue")),
        )
    )
    if red is None and blue is None:
        return None
    every = set(range(1, squares + 1))
    red = every - (blue or set()) if red is None else red
    blue = every - red if blue is None else blue
    if shared := red & blue:
        raise document.place("board", "home").error("game-home-shared", square=min(shared))
    homes = tuple(sorted(red)), tuple(sorted(blue))
    return None if homes == nearer_ground(squares, routes) else homes


def squares_in(stretches: Iterable[str], last: int, place: Place) -> Squares:
    squares: list[int] = []
    for stretch in stretches:
        if not (found := _STRETCH.fullmatch(stretch.strip())):
            raise place.error("game-not-squares", value=quoted(stretch))
        start, stop = int(found[1]), int(found[2] or found[1])
        for square in (start, stop):
            if not 1 <= square <= last:
                raise place.error("file-square-off-board", square=square, last=last)
        squares += range(start, stop + 1) if start <= stop else range(start, stop - 1, -1)
    return tuple(squares)


def stretches_of(squares: Iterable[int]) -> list[str]:
    runs: list[list[int]] = []
    for square in squares:
        run = runs[-1] if runs else []
        step = square - run[-1] if run else 0
        if abs(step) == 1 and (len(run) == 1 or step == run[1] - run[0]):
            run.append(square)
        else:
            runs.append([square])
    return [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs]


def _repeated(squares: Squares) -> int | None:
    seen: set[int] = set()
    for square in squares:
        if square in seen:
            return square
        seen.add(square)
    return None


def _check_tower(board: Board, square: int, place: Place) -> None:
    if not board.has(square) or (board.routes is None and square in board.first_squares):
        raise place.error("file-tower-off-board", square=square, last=board.squares - 1)
    for side in Side:
        if square in (board.first_square(side), board.last_square(side)):
            raise place.error("game-tower-at-end", square=square, side=side)
    _check_reached(board, square, place)
    if board.half_of(square) is None:
        raise place.error("game-tower-unowned", square=square)


def _check_special(board: Board, square: int, ability: Ability, place: Place) -> None:
    places = (effect.place for effect in nested(ability.effects) if effect.place)
    for named in (square, *(each.number for each in places if each.spot is Spot.NUMBERED)):
        if not board.has(named):
            raise place.error("file-square-off-board", square=named, last=board.squares)
    if square in board.towers:
        raise place.error("file-special-on-tower", square=square)
    _check_reached(board, square, place)


def _check_reached(board: Board, square: int, place: Place) -> None:
    if not any(board.is_on_route(side, square) for side in Side):
        raise place.error("game-square-unreached", square=square)


def board_spec(board: Board) -> BoardSpec:
    def both(pair: Pair | None) -> SquaresSpec | None:
        if pair is None:
            return None
        return SquaresSpec(red=tuple(stretches_of(pair[0])), blue=tuple(stretches_of(pair[1])))

    return BoardSpec(
        squares=board.squares,
        routes=both(board.routes),
        home=both(board.homes),
        towers=board.towers,
        special={square: write_wording((ability,), "en") for square, ability in board.special},
    )
