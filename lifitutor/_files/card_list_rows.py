"""The cards in the rows of a sheet."""

import re
from collections.abc import Iterator
from datetime import date, time, timedelta

from msgspec import Struct

from lifitutor._files.card_list_words import columns_of, field_of, kind_of, plain_words, slug
from lifitutor._files.decoding import tidied
from lifitutor._files.errors import Place, quoted
from lifitutor._files.spreadsheet import MOST_COLUMNS, Cell, Sheet, Uncomputed
from lifitutor._files.spreadsheet_text import is_spaced
from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Design
from lifitutor._words import Message, Text

LOWEST_HEADER = 100  # the row by which the header must have come
LARGEST_NUMBER = 999

_NAMES = ("name", "name_it", "name_en")
_NUMBERS = ("attack", "defence", "aggression")
_NOTHING = re.compile(r"[-‐‑‒–—―−/]*")
_NO_NUMBER = re.compile(r"n[./]?[ad]\.?|no|null|none|nan|nessun[ao]", re.IGNORECASE)
# Three zeros after the mark could be thousands.
_WHOLE = re.compile(
    r"'?\+? ?(?:[0-9]{1,9}(?:[.,](?:0{1,2}|0{4,}))?|[0-9](?:[.,][0-9]+)?[eE]\+0[0-2])"
)
_DATE = re.compile(r"\d{1,2}[-/ ][a-z]{3}\b.*|[a-z]{3}-\d\d|\d{1,4}([-/.])\d\d?\1\d+.*", re.I)
_TOTALS = (["totale"], ["total"], ["totali"], ["totals"])

Entry = tuple[Place, Design]


class Header(Struct, frozen=True):
    row: int
    cells: list[Cell]
    columns: dict[str, list[int]]

    @property
    def lacking(self) -> str | None:
        if not self.columns.keys() & {*_NAMES, "id"}:
            return "name"
        return None if "kind" in self.columns else "kind"

    @property
    def ignored(self) -> list[str]:
        used = {column for columns in self.columns.values() for column in columns}
        headings = (tidied(str(cell)) for at, cell in enumerate(self.cells) if at not in used)
        return [heading for heading in headings if heading]


def header_of(sheet: Sheet) -> Header | None:
    """The first row that names the columns, or else the one that comes nearest to it."""
    nearest = None
    for number, cells in enumerate(sheet.rows[:LOWEST_HEADER], 1):
        header = Header(number, cells, columns_of(cells[:MOST_COLUMNS]))
        if not header.lacking:
            return header
        if len(header.columns) > (len(nearest.columns) if nearest else 1):
            nearest = header
    return nearest


def entries_of(sheet: Sheet, header: Header, name: str) -> Iterator[Entry]:
    """Each card with its text in `printed`, not yet read."""
    _check_header(header, name)
    for number, cells in enumerate(sheet.rows[header.row :], header.row + 1):
        if not any(cell != "" for cell in cells):
            continue
        place = Place(name, number)
        if _is_header(cells, header):
            header = Header(number, cells, columns_of(cells))
            _check_header(header, name)
            continue
        values = {
            field: _written(cells[column], field, place)
            for field, (column,) in header.columns.items()
            if column < len(cells)
        }
        values = {field: value for field, value in values.items() if value}
        if _is_no_card(values):
            continue
        if not sheet.title and _spills_over(cells, header):
            raise place.error("list-row-too-long")
        design = _design(values, place)
        if design.kind is Kind.PROPHECY and "text" not in header.columns:
            raise Place(name, header.row).error("list-column-missing", column=_column("text"))
        yield place, design


def _column(field: str) -> Message:
    return Message(f"list-column-{field}")


def _check_header(header: Header, name: str) -> None:
    place = Place(name, header.row)
    if header.lacking:
        raise place.error("list-column-missing", column=_column(header.lacking))
    for first, *others in header.columns.values():
        if others:
            one, other = (tidied(str(header.cells[at])) for at in (first, others[0]))
            raise place.error("list-column-twice", one=quoted(one), other=quoted(other))


def _is_header(cells: list[Cell], above: Header) -> bool:
    """A long list may repeat its header, or start a second table with other columns."""
    (column,) = above.columns["kind"]
    if column < len(cells) and kind_of(str(cells[column])):
        return False
    return any(map(field_of, cells)) and not Header(0, cells, columns_of(cells)).lacking


def _spills_over(cells: list[Cell], header: Header) -> bool:
    """In a text file, a text with a comma and no quotes runs on into the next cell."""
    if any(tidied(str(cell)) for cell in cells[len(header.cells) :]):
        return True
    after = header.columns["text"][0] + 1 if "text" in header.columns else len(cells)
    if after >= min(len(cells), len(header.cells)) or cells[after - 1] == "":
        return False
    return is_spaced(cells[after]) and not any(map(is_spaced, header.cells))


def _is_no_card(values: dict[str, str]) -> bool:
    """A row that is only numbered, a heading such as “Profezie”, a comment, or the totals."""
    if not values:
        return True
    first = next(iter(values.values()))
    if len(values) == 1 and ("id" in values or first.startswith("#")):
        return True
    if len(values) == 1 and "kind" not in values and kind_of(first):
        return True
    totals = any(plain_words(value)[:1] in _TOTALS for value in values.values())
    return totals and "text" not in values and not kind_of(values.get("kind", ""))


def _written(cell: Cell, field: str, place: Place) -> str:
    if isinstance(cell, Uncomputed):
        raise place.error("list-uncomputed", column=_column(field))
    if isinstance(cell, date | time | timedelta):
        raise place.error("list-date", column=_column(field), value=str(cell))
    text = tidied(str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell))
    nothing = _NOTHING.fullmatch(text) or (field in _NUMBERS and _NO_NUMBER.fullmatch(text))
    return "" if nothing else text


def _design(values: dict[str, str], place: Place) -> Design:
    unnamed = values.get("id", "").replace("_", " ").capitalize()
    name = next((values[field] for field in _NAMES if field in values), unnamed)
    if not name:
        raise place.error("list-no-name")
    if "kind" not in values:
        raise place.error("list-no-kind", card=quoted(name))
    kind = kind_of(values["kind"])
    if kind is None:
        raise place.error("list-unknown-kind", card=quoted(name), value=quoted(values["kind"]))
    numbers = {field: _number(values[field], field, place) for field in _NUMBERS if field in values}
    for field in _NUMBERS:
        if kind is Kind.PROPHECY and numbers.get(field):
            raise place.error("list-prophecy-number", card=quoted(name), column=_column(field))
        if kind is not Kind.PROPHECY and field != "aggression" and field not in numbers:
            raise place.error("list-no-number", card=quoted(name), column=_column(field))
    return Design(
        id=values.get("id") or slug(name),
        name=Text(values.get("name_it", name), values.get("name_en", name)),
        kind=kind,
        attack=numbers.get("attack", 0),
        defence=numbers.get("defence", 0),
        aggression=numbers.get("aggression", 0),
        printed=values.get("text", ""),
    )


def _number(text: str, field: str, place: Place) -> int:
    if _WHOLE.fullmatch(text):
        number = float(text.lstrip("'+ ").replace(",", "."))
        if number.is_integer() and number <= LARGEST_NUMBER:
            return int(number)
    key = "list-date" if _DATE.fullmatch(text) else "list-not-whole"
    raise place.error(key, column=_column(field), value=quoted(text), most=LARGEST_NUMBER)
