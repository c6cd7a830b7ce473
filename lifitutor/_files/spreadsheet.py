"""A sheet as rows of cells, whatever the file, and the limits on its size."""

from datetime import date, time, timedelta

from msgspec import Struct

from lifitutor._files.errors import Place

LARGEST_LIST = 5_000_000  # bytes
LARGEST_UNZIPPED = 20_000_000  # bytes
MOST_PARTS = 2_000  # files inside an xlsx or ods
MOST_SHEETS = 50
MOST_ROWS = 10_000
MOST_COLUMNS = 200
MOST_CELLS = 2_000_000  # rows times columns, over all the sheets
LONGEST_CELL = 5_000  # characters
MOST_CHARACTERS = 10_000_000  # over all the cells, counting each repeat


class Uncomputed(Struct, frozen=True):
    """A cell that shows an error such as #REF!, or a formula saved without its result."""


Cell = str | int | float | bool | date | time | timedelta | Uncomputed


class Sheet(Struct, frozen=True):
    """`rows[0]` is row 1. `broken` is why the rows of a text file stop short, if they do.
    `unseen` says what its workbook has that cells do not tell: `comments`, `hidden` rows or
    `struck` text."""

    rows: list[list[Cell]]
    title: str = ""
    hidden: bool = False
    broken: str | None = None
    separator: str = ""
    unseen: frozenset[str] = frozenset()


def column_letters(column: int) -> str:
    """As a spreadsheet calls it, counting from 0."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def check_extent(name: str, row: int, column: int) -> None:
    if row > MOST_ROWS:
        raise Place(name, row).error("list-too-many-rows", most=MOST_ROWS)
    if column > MOST_COLUMNS:
        raise Place(name, row).error("list-too-many-columns", most=MOST_COLUMNS)


def check_length(place: Place, length: int) -> None:
    if length > LONGEST_CELL:
        raise place.error("list-cell-too-long", most=LONGEST_CELL)
