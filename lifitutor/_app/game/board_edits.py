"""What the taps of the board's step do."""

import math
import re
from typing import Any, Literal

from lifitutor._app.game.controls import Worded
from lifitutor._app.game.desk import Desk, Edit, Focus
from lifitutor._app.game.draft import Changes
from lifitutor._app.game.shapes import FEWEST_SQUARES, Shape, ShapeName, shape_of
from lifitutor._app.game.victory import victory_data
from lifitutor._app.table.picker import Pick
from lifitutor._club.photo import SCALE
from lifitutor._files.board import (
    LONGEST_BOARD,
    BoardSpec,
    board_of,
    board_spec,
    stretches_of,
)
from lifitutor._files.documents import Document
from lifitutor._files.errors import InputError
from lifitutor._files.models import validated
from lifitutor._game.board import Board, Pair
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._wording import write_wording
from lifitutor._words import ExplainedError, Lang, Message

LONGEST_TEXT = 600  # characters, of a square's wording or a list of squares

_SAME_SPOT = 25  # thousandths of a photo

Data = dict[str, Any]


class SetShape(Worded, tag="game_shape"):
    shape: ShapeName


class SetLength(Worded, tag="game_length"):
    number: int


class SetBlueStart(Worded, tag="game_blue_start"):
    number: int


class SetDirection(Worded, tag="game_direction"):
    is_opposed: bool


class SetShared(Worded, tag="game_shared"):
    number: int


class TypeSquares(Worded, tag="game_squares"):
    key: Literal["routes", "home"]
    side: Side
    text: str


class SetSquare(Worded, tag="game_square"):
    """With a `text` it is special."""

    square: int
    is_tower: bool = False
    text: str = ""


class SetGround(Worded, tag="game_ground"):
    square: int
    side: Side | None = None


class MarkSpot(Worded, tag="game_spot"):
    x: int
    y: int


class Marking(Worded, tag="game_marking"):
    what: Literal["choose", "restart", "finish", "remove"]


ShapeTap = SetShape | SetLength | SetBlueStart | SetDirection | SetShared
BoardTap = ShapeTap | TypeSquares | SetSquare | SetGround | MarkSpot | Marking | Pick


def as_written(desk: Desk, lang: Lang) -> Data:
    """The whole board, with the club's own words for its special squares."""
    board, typed = desk.setup.board, (desk.part("board") or {}).get("special", {})
    special = {str(square): write_wording((ability,), lang) for square, ability in board.special}
    return board_spec(board).written() | {"special": special | typed}


def edit(desk: Desk, tap: BoardTap) -> Edit:
    if isinstance(tap, Pick):
        return Edit(focus=Focus(square=None if tap.square == desk.focus.square else tap.square))
    data, board = as_written(desk, tap.lang), desk.setup.board
    match tap:
        case TypeSquares(key, side, text):
            stretches = re.findall(r"[^,;\s]+", re.sub(r"\s*-\s*", "-", text[:LONGEST_TEXT]))
            both = data.get(key) or _both(_now(board, key))
            return _fitted(desk, data | {key: both | {side.value: stretches}})
        case SetSquare(square, is_tower, text) if board.has(square):
            towers = {*data["towers"]} - {square} | ({square} if is_tower else set())
            special = data["special"] | {str(square): text[:LONGEST_TEXT].strip()}
            special = {at: special[at] for at in sorted(special, key=int) if special[at]}
            return _with_board(desk, data | {"towers": sorted(towers), "special": special})
        case SetGround(square, side) if board.has(square):
            owners = {at: board.half_of(at) for at in range(1, board.squares + 1)} | {square: side}
            red, blue = (tuple(at for at in owners if owners[at] is each) for each in Side)
            return _with_board(desk, data | {"home": _both((red, blue))})
        case MarkSpot() | Marking():
            return _on_the_photo(desk, tap, data)
        case SetShape() | SetLength() | SetBlueStart() | SetDirection() | SetShared():
            return _reshaped(desk, _shape_after(board, tap), data)
    return Edit()


def _now(board: Board, key: str) -> Pair:
    red, blue = (board.route(side) if key == "routes" else board.home(side) for side in Side)
    return red, blue


def _both(pair: Pair) -> Data:
    return {side.value: stretches_of(squares) for side, squares in zip(Side, pair, strict=True)}


def _shape_after(board: Board, tap: ShapeTap) -> Shape:
    shape = shape_of(board) or Shape("track", board.squares)
    match tap:
        case SetShape(name):
            return Shape(name, board.squares, shared=board.squares // 2)
        case SetLength(number):
            shared = shape.shared * number // board.squares
            return shape._replace(squares=number, blue_start=0, shared=shared)
        case SetBlueStart(number):
            return shape._replace(blue_start=number)
        case SetDirection(is_opposed):
            return shape._replace(is_opposed=is_opposed)
        case SetShared(number):
            # The two lanes are equally long, so one square more takes another with it.
            odd = (board.squares - number) % 2
            return shape._replace(
                shared=max(number + odd * (1 if number > shape.shared else -1), 0)
            )


def _reshaped(desk: Desk, shape: Shape, data: Data) -> Edit:
    if not FEWEST_SQUARES <= shape.squares <= LONGEST_BOARD:
        raise ExplainedError("ours-length", least=FEWEST_SQUARES, most=LONGEST_BOARD)
    routes = {} if shape.name == "track" else {"routes": _both(shape.routes)}
    # The towers and squares that we made up must not pass for the club's.
    kept = data if desk.part("board") else {"towers": [], "special": {}}
    marked = {"towers": kept["towers"], "special": kept["special"]}
    done = _fitted(desk, {"squares": shape.squares, **routes, **marked})
    remarks = () if desk.part("board") else (Message("ours-made-up-cleared"),)
    return replace(done, remarks=(*remarks, *done.remarks))


def _board(data: Data) -> Board:
    try:
        document = Document("board", data)
        return board_of(validated(BoardSpec, document), document)
    except InputError as error:
        raise error.without_place() from None


def _fitted(desk: Desk, data: Data) -> Edit:
    """Less the towers and the special squares that have no place on it, and saying so."""
    bare: Data = data | {"towers": [], "special": {}}
    board = _board(bare)
    reached = {*board.route(Side.RED), *board.route(Side.BLUE)}
    ends = {end(side) for side in Side for end in (board.first_square, board.last_square)}
    towers = [t for t in data["towers"] if t in reached - ends and board.half_of(t)]
    special = {at: text for at, text in data["special"].items() if int(at) in reached}
    lost = {*data["towers"], *map(int, data["special"])} - {*towers, *map(int, special)}
    done = _with_board(desk, bare | {"towers": towers, "special": special})
    remarks = [Message("ours-squares-cleared", {"squares": tuple(sorted(lost))})] if lost else []
    return replace(done, remarks=(*remarks, *done.remarks))


def _with_board(desk: Desk, data: Data) -> Edit:
    return with_towers_to_win(desk, _board(data), {k: v for k, v in data.items() if v})


def with_towers_to_win(desk: Desk, board: Board, written: Data | None) -> Edit:
    """A victory must not ask for more towers than the new board has."""
    changes: Changes = {"board": written}
    there = min(len(board.towers_on_route(side, side.other)) for side in Side)
    victory = desk.setup.game.victory
    if victory is None or victory.towers <= there:
        return Edit(changes)
    changes["game.victory"] = victory_data(replace(victory, towers=there))
    return Edit(changes, remarks=(Message("ours-fewer-towers", {"count": there}),))


def _on_the_photo(desk: Desk, tap: MarkSpot | Marking, data: Data) -> Edit:
    photo = desk.part("photo")
    spots = (photo or {}).get("squares", [])
    match tap:
        case MarkSpot(x, y) if photo and desk.focus.is_marking:
            spot = [min(max(each, 0), SCALE) for each in (x, y)]
            if taken := [
                n for n, each in enumerate(spots, 1) if math.dist(each, spot) < _SAME_SPOT
            ]:
                raise ExplainedError("ours-mark-taken", number=taken[0])
            if len(spots) >= LONGEST_BOARD:
                raise ExplainedError("ours-length", least=FEWEST_SQUARES, most=LONGEST_BOARD)
            return Edit({"photo": photo | {"squares": [*spots, spot]}})
        case Marking("restart") if photo:
            return Edit({"photo": {"file": photo["file"]}}, Focus(is_marking=True))
        case Marking("remove"):
            return Edit({"photo": None}, Focus())
        case Marking("finish") if photo:
            if desk.part("board") and len(spots) == desk.setup.board.squares:
                return Edit(focus=Focus())
            shape = _shape_after(desk.setup.board, SetLength(len(spots)))
            return replace(_reshaped(desk, shape, data), focus=Focus())
    return Edit()
