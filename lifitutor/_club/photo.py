"""A photo of the real board, and where its squares are on it."""

from typing import Annotated

from msgspec import Struct
from pydantic import Field

from lifitutor._club.pictures import Picture, Pictures
from lifitutor._files.board import LONGEST_BOARD
from lifitutor._files.errors import quoted
from lifitutor._files.models import Model, Number, Word
from lifitutor._game.board import Board
from lifitutor._words import ExplainedError

SCALE = 1000  # a spot is so many thousandths from the left, and from the top

Spot = tuple[int, int]
_Thousandths = Annotated[Number, Field(ge=0, le=SCALE)]
_Spot = Annotated[tuple[_Thousandths, ...], Field(min_length=2, max_length=2)]


class PhotoSpec(Model):
    file: Word
    squares: Annotated[tuple[_Spot, ...], Field(max_length=LONGEST_BOARD)] = ()


class Photo(Struct, frozen=True):
    picture: Picture
    spots: tuple[Spot, ...]  # of square 1 and on


def photo_of(spec: PhotoSpec, pictures: Pictures, board: Board) -> Photo:
    """Raises `ExplainedError` if the board cannot be drawn on it."""
    if (picture := pictures.named(spec.file)) is None:
        raise ExplainedError("picture-photo-missing", file=quoted(spec.file))
    if len(spec.squares) != board.squares:
        raise ExplainedError("picture-photo-count", count=len(spec.squares), last=board.squares)
    return Photo(picture.as_photo(), tuple((x, y) for x, y in spec.squares))
