"""CSV and its relatives."""

import csv
import io
import re
from collections.abc import Iterator

from lifitutor._files.errors import Place
from lifitutor._files.spreadsheet import (
    LONGEST_CELL,
    MOST_ROWS,
    Cell,
    Sheet,
    check_extent,
    check_length,
)

_SEPARATORS = ";\t,|"
_KEPT_SPACE = "\xa0"
_DECLARED = re.compile(r'\A"?sep=(.)"?[;,\t ]*$', re.IGNORECASE | re.MULTILINE)


def possible_sheets(text: str) -> Iterator[Sheet]:
    """The text split at each likely separator: the header tells which is the right one."""
    declared = _DECLARED.match(text)
    if declared:
        text = text[declared.end() :]
    for separator in dict.fromkeys((declared[1].strip('" ') if declared else "") + _SEPARATORS):
        yield _split(text, separator)


def _split(text: str, separator: str) -> Sheet:
    rows: list[list[Cell]] = []
    # A space after a closing quote is harmless; anything else there means a quote went astray.
    text = re.sub(f'" {{1,80}}(?={re.escape(separator)}|\n|\\Z)', '"', text)
    # The reader drops a space that begins a cell, but not a no-break one: see `is_spaced`.
    text = re.sub(f"{re.escape(separator)} (?=\\w)", lambda _: separator + _KEPT_SPACE, text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for row in reader:
            if len(rows) < MOST_ROWS:
                rows.append(list(row))
            elif any(row):
                return Sheet(rows, broken="list-too-many-rows")
    except csv.Error as error:
        too_long = "field limit" in str(error)
        return Sheet(rows, broken="list-cell-too-long" if too_long else "list-open-quote")
    return Sheet(rows, separator=separator)


def split_otherwise(cells: list[Cell], separator: str) -> Iterator[list[Cell]]:
    """The row at each of the other separators. In a workbook, it must be all in one cell."""
    written = list(map(str, cells))
    while written and not written[-1]:
        written.pop()
    line = separator.join(written).replace(separator + _KEPT_SPACE, f"{separator} ")
    for other in _SEPARATORS if separator or len(written) == 1 else ():
        if other != separator and other in line and len(rows := _split(line, other).rows) == 1:
            yield rows[0]


def is_spaced(cell: Cell) -> bool:
    """Whether a space came after the separator, as after a comma in a sentence."""
    return isinstance(cell, str) and cell.startswith(_KEPT_SPACE)


def check_text_sheet(sheet: Sheet, name: str) -> None:
    for number, row in enumerate(sheet.rows, 1):
        for column, cell in enumerate(row, 1):
            if cell:
                check_extent(name, number, column)
                check_length(Place(name, number), len(str(cell)))
    if sheet.broken:
        most = LONGEST_CELL if sheet.broken == "list-cell-too-long" else MOST_ROWS
        raise Place(name, len(sheet.rows) + 1).error(sheet.broken, most=most)
