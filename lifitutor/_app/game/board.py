"""The board's step: its shape, its squares, and its photo."""

from lifitutor._app.common.text import name_of
from lifitutor._app.game import board_edits as edits
from lifitutor._app.game.controls import (
    AnyControl,
    Option,
    Options,
    Panel,
    PhotoToMark,
    PictureChooser,
    StepView,
    TextBox,
    stepper,
    whose_panel,
)
from lifitutor._app.game.desk import Desk, words
from lifitutor._app.game.shapes import FEWEST_SQUARES, Shape, ShapeName, shape_of
from lifitutor._app.table.cards import wording_of
from lifitutor._club.photo import SCALE
from lifitutor._club.pictures import Picture
from lifitutor._files.board import LONGEST_BOARD, stretches_of
from lifitutor._files.images import PHOTO_SIDE
from lifitutor._files.spreadsheet import LARGEST_LIST
from lifitutor._game.board import Board
from lifitutor._game.sides import Side
from lifitutor._rulebook.game_words import board_words
from lifitutor._words import Lang

_PHOTO_FAULTS = ("picture-photo-missing", "picture-photo-count")
_SHAPES: tuple[ShapeName, ...] = ("track", "ring", "lanes")


def view(desk: Desk, lang: Lang) -> StepView:
    board, photo, square = desk.setup.board, desk.part("photo"), desk.focus.square
    if photo and desk.focus.is_marking and (picture := desk.club.pictures.named(photo["file"])):
        return _marking(picture, photo.get("squares", []), lang)
    panels = [
        _square(desk, square, lang)
        if square and board.has(square)
        else Panel("square", texts=[words(lang, "tap-a-square")]),
        _shape(board, lang),
        _photo(desk, lang),
        _typed(board, lang),
        whose_panel(desk, "board", [each.say(lang) for each in board_words(board)], lang),
    ]
    return StepView(panels)


def _shape(board: Board, lang: Lang) -> Panel:
    shape = shape_of(board)
    names = [
        Option(words(lang, name), edits.SetShape(name), bool(shape and shape.name == name))
        for name in _SHAPES
    ]
    length = stepper(lang, "squares", edits.SetLength(board.squares), FEWEST_SQUARES, LONGEST_BOARD)
    controls: list[AnyControl] = [Options(None, names), length]
    controls += _of_the_shape(shape, lang) if shape else []
    hint = words(lang, f"{shape.name}-hint" if shape else "typed-hint")
    return Panel("shape", words(lang, "shape"), controls=controls, hint=hint)


def _of_the_shape(shape: Shape, lang: Lang) -> list[AnyControl]:
    if shape.name == "lanes":
        return [stepper(lang, "shared", edits.SetShared(shape.shared), 0, shape.squares - 2)]
    if shape.name != "ring":
        return []
    ways = [
        Option(words(lang, key), edits.SetDirection(is_opposed), shape.is_opposed is is_opposed)
        for key, is_opposed in (("same-way", False), ("opposed", True))
    ]
    start = stepper(lang, "blue-start", edits.SetBlueStart(shape.blue_start), 2, shape.squares)
    return [start, Options(None, ways)]


def _square(desk: Desk, square: int, lang: Lang) -> Panel:
    board = desk.setup.board
    is_tower, ability = square in board.towers, board.special_at(square)
    sorts = [
        Option(words(lang, "plain"), edits.SetSquare(square), not (is_tower or ability)),
        Option(words(lang, "tower"), edits.SetSquare(square, is_tower=True), is_tower, "tower"),
    ]
    text = edits.as_written(desk, lang)["special"].get(str(square), "")
    special = TextBox(
        key=f"special {square}",
        label=words(lang, "special"),
        tap=edits.SetSquare(square, text=text),
        longest=edits.LONGEST_TEXT,
        submit=words(lang, "apply"),
        placeholder=words(lang, "special-example"),
    )
    grounds = [
        Option(
            name_of(side, lang) if side else words(lang, "nobody"),
            edits.SetGround(square, side),
            board.half_of(square) is side,
            side,
        )
        for side in (*Side, None)
    ]
    return Panel(
        "square",
        words(lang, "square", number=square),
        [words(lang, "understood", wording=wording_of((ability,), lang))] if ability else [],
        [Options(None, sorts), special, Options(words(lang, "ground"), grounds)],
        words(lang, "special-hint"),
    )


def _typed(board: Board, lang: Lang) -> Panel:
    def box(tap: edits.TypeSquares) -> TextBox:
        label = words(lang, f"typed-{tap.key}", side=tap.side)
        return TextBox(
            f"{tap.key} {tap.side}", label, tap, edits.LONGEST_TEXT, words(lang, "apply")
        )

    taps = [edits.TypeSquares("routes", s, ", ".join(stretches_of(board.route(s)))) for s in Side]
    taps += [edits.TypeSquares("home", s, ", ".join(stretches_of(board.home(s)))) for s in Side]
    texts = [words(lang, "typed-how")]
    return Panel("typed", words(lang, "typed"), texts, [*map(box, taps)], folded=True)


def _photo(desk: Desk, lang: Lang) -> Panel:
    photo = desk.part("photo")
    label = words(lang, "photo-another" if photo else "photo-upload")
    controls: list[AnyControl] = [
        PictureChooser(label, edits.Marking("choose"), LARGEST_LIST, PHOTO_SIDE)
    ]
    if photo:
        again = Option(words(lang, "photo-restart"), edits.Marking("restart"))
        controls.append(Options(None, [again, _removing(lang)]))
    faults = [each.say(lang) for each in desk.club.notices if each.key in _PHOTO_FAULTS]
    hint = None if photo else words(lang, "photo-hint")
    return Panel("photo", words(lang, "photo"), faults, controls, hint)


def _removing(lang: Lang) -> Option:
    return Option(words(lang, "photo-remove"), edits.Marking("remove"))


def _marking(picture: Picture, spots: list[list[int]], lang: Lang) -> StepView:
    label = words(lang, "mark", number=len(spots) + 1)
    done = Option(words(lang, "mark-finish", count=len(spots)), edits.Marking("finish"))
    finish = done if len(spots) >= FEWEST_SQUARES else None
    title = words(lang, "mark-or-finish", number=len(spots) + 1) if finish else label
    panel = Panel("marking", title, [words(lang, "mark-how")], [Options(None, [_removing(lang)])])
    address, marked = picture.as_photo().address, [(x, y) for x, y in spots]
    return StepView([panel], PhotoToMark(address, label, marked, SCALE, finish))
