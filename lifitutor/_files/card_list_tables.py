"""Finds the headers in a sheet, and the rows under each."""

from collections.abc import Iterator

from msgspec import Struct

from lifitutor._files.card_list_words import (
    NUMBERS,
    Role,
    columns_of,
    field_of,
    kind_of,
    role_of,
)
from lifitutor._files.decoding import tidied
from lifitutor._files.spreadsheet import MOST_COLUMNS, Cell, Sheet
from lifitutor._files.spreadsheet_text import split_otherwise

LOWEST_HEADER = 100  # the row by which the header must have come

Row = tuple[int, list[Cell]]


class Header(Struct, frozen=True):
    """`row` is 0 for one that was borrowed from another sheet."""

    row: int
    cells: list[Cell]
    columns: dict[str, list[int]]

    @property
    def lacking(self) -> str | None:
        if not self.columns.keys() & {"name", "name_it", "name_en", "id"}:
            return "name"
        return None if "kind" in self.columns else "kind"

    @property
    def is_doubtful(self) -> bool:
        """With so few of a card's columns, it may head something else."""
        return bool(self.lacking) and len(self.columns) < 3

    @property
    def has_numbers(self) -> bool:
        return not self.columns.keys().isdisjoint(NUMBERS)

    @property
    def size(self) -> int:
        """How many of a card's fields it names."""
        roles = {Role.FURTHER, Role.RULES, Role.DESCRIPTION}
        is_text = bool(self.columns) and any(role_of(cell) in roles for cell in self.cells)
        return len(self.columns) + (is_text and "text" not in self.columns)

    def cell(self, cells: list[Cell], field: str) -> str:
        column = self.columns.get(field, [len(cells)])[0]
        return str(cells[column]) if column < len(cells) else ""


class Table(Struct, frozen=True):
    header: Header
    rows: list[Row]


def header_of(sheet: Sheet) -> Header | None:
    """The first row that names the columns, or else the one that comes nearest to it."""
    nearest, size = None, 1
    for number, cells in enumerate(sheet.rows[:LOWEST_HEADER], 1):
        header = _as_header(number, cells)
        if not header.lacking:
            return header
        if header.size > size:
            nearest, size = header, header.size
    return nearest


def _as_header(number: int, cells: list[Cell]) -> Header:
    return Header(number, cells, columns_of(cells[:MOST_COLUMNS]))


def shown(cells: list[Cell]) -> list[str]:
    """What can be seen in a row."""
    whole = (int(c) if isinstance(c, float) and c.is_integer() else c for c in cells if c != "")
    return list(filter(None, (tidied(str(cell)) for cell in whole)))


def filled_rows(sheet: Sheet) -> Iterator[Row]:
    for number, cells in enumerate(sheet.rows, 1):
        if cells.count("") < len(cells):
            yield number, cells


def tables_of(sheet: Sheet, header: Header) -> list[Table]:
    """A long list may repeat its header, or start a second table with other columns."""
    tables = [Table(header, [])]
    for number, cells in filled_rows(sheet):
        above = tables[-1].header
        if number <= header.row or cells == above.cells:
            continue
        if not kind_of(above.cell(cells, "kind")) and any(map(field_of, cells)):
            other = _as_header(number, cells)
            kindless = other.lacking == "kind" and other.size > 1 and above.cell(cells, "name")
            if kindless or not other.lacking:
                tables.append(Table(other, []))
                continue
        tables[-1].rows.append((number, cells))
    return tables


def split_as_a_card(cells: list[Cell], header: Header, sheet: Sheet) -> list[Cell] | None:
    """A row that was pasted in with another separator, if exactly one makes a card of it."""
    if header.lacking or kind_of(header.cell(cells, "kind")) or str(cells[0]).startswith("#"):
        return None
    rows = split_otherwise(cells, sheet.separator)
    found = [row for row in rows if kind_of(header.cell(row, "kind"))]
    return found[0] if len(found) == 1 else None
