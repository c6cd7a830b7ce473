"""Measures an xlsx or ods before it is loaded.

Calamine lays out a whole sheet in memory, so a tiny file with one far-off cell could end the
process. It also reads an error such as #REF! as an empty cell, and does not tell
which cells of an ods are merged, so those are noted here. So are comments, hidden rows and
struck text.
"""

import re
from collections import Counter
from pathlib import PurePosixPath
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from lifitutor._files.errors import Place
from lifitutor._files.spreadsheet import (
    LARGEST_UNZIPPED,
    MOST_CELLS,
    MOST_CHARACTERS,
    MOST_PARTS,
    MOST_SHEETS,
    check_extent,
    check_length,
)

_REFERENCE = re.compile(r"([A-Z]{1,7})([0-9]{1,10})")
_CELLS = {"c", "table-cell", "covered-table-cell"}
_SHEETS = {"sheetData", "table"}
_STRUCTURE = {*_CELLS, *_SHEETS, "row", "table-row", "si"}
_HIDING = ("1", "true", "collapse", "filter")
_MOST_ELEMENTS = 1_000_000

Span = tuple[tuple[int, int], tuple[int, int]]  # the first and last row and column, from 0


class Survey:
    """Raises `InputError` past a limit, and `ValueError` or `ExpatError` for a damaged file."""

    def __init__(self, archive: ZipFile, name: str) -> None:
        self._name = name
        self._elements = self._sheets = self._cells = self._characters = 0
        self._shared_lengths: list[int] = []
        self._shared_uses: Counter[int] = Counter()
        self._links: dict[str, str] = {}
        self._sheet_links: dict[str, str] = {}
        self._uncomputed: dict[str, list[tuple[int, int]]] = {}
        self._merged: dict[str, list[Span]] = {}
        self.unseen: set[str] = set()
        self._part, self._in_cell, self._is_row_hidden = "", False, False
        self._begin_sheet()
        self._begin_cell({})
        self._read(archive)

    def uncomputed(self, title: str) -> list[tuple[int, int]]:
        """The row and column, from 1, of each cell of this sheet that has no value to read."""
        return self._uncomputed.get(self._links.get(self._sheet_links.get(title, ""), title), [])

    def merged(self, title: str) -> list[Span]:
        """The cells of this sheet of an ods that are merged downwards."""
        return self._merged.get(title, [])

    def _read(self, archive: ZipFile) -> None:
        parts = archive.infolist()
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > LARGEST_UNZIPPED:
            size = LARGEST_UNZIPPED // 1_000_000
            raise Place(self._name).error("list-unzips-too-large", size=size)
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError(part.filename)
            with archive.open(part) as file:
                content = file.read(part.file_size + 1)
            if _is_xml(part.filename, content):
                self._part = part.filename
                self._parse(content)
        for index, length in enumerate(self._shared_lengths):
            self._characters += length * self._shared_uses[index]
        self._check_totals()

    def _parse(self, content: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._open
        parser.EndElementHandler = self._close
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = _refuse_entity
        parser.Parse(content, True)

    def _begin_sheet(self, title: str | None = None) -> None:
        self._sheet = title or PurePosixPath(self._part).name
        self._row = self._column = self._height = self._width = 0
        self._row_repeats = 1

    def _begin_cell(self, attributes: dict[str, str]) -> None:
        self._attributes = attributes
        self._length = len(attributes.get("string-value", ""))
        self._value = self._tag = ""
        self._formula = False

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > _MOST_ELEMENTS:
            raise Place(self._name).error("list-too-much")
        tag = tag.rpartition(":")[2]
        given = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        if tag in ("comment", "annotation"):
            self.unseen.add("comments")
        struck = given.get("val", "1") if tag == "strike" else given.get("text-line-through-style")
        if struck not in (None, "0", "false", "none"):
            self.unseen.add("struck")
        if self._in_cell and tag in _STRUCTURE:
            raise ValueError(tag)
        if tag in _CELLS:
            self._in_cell = True
            self._begin_cell(given)
            self._column += _count(given, "number-columns-repeated")
            if "r" in attributes:
                self._row, self._column = _position(attributes["r"])
        elif tag in ("row", "table-row"):
            self._row_repeats = _count(given, "number-rows-repeated")
            self._row = _count(attributes, "r", self._row + self._row_repeats)
            self._column = 0
            self._is_row_hidden = given.get("hidden", given.get("visibility")) in _HIDING
        elif tag == "si":
            self._begin_cell({})
        elif tag == "f":
            self._formula = True
        elif tag == "s":
            self._length += _count(given, "c") if given.get("c", "").isdecimal() else 1
        elif tag in _SHEETS:
            self._begin_sheet(given.get("name"))
        elif tag == "sheet":
            self._sheets += 1
            self._sheet_links[given.get("name", "")] = given.get("id", "")
        elif tag == "Relationship" and self._part.endswith("workbook.xml.rels"):
            self._links[given.get("Id", "")] = PurePosixPath(given.get("Target", "")).name
        elif tag == "sst" and _count(given, "uniqueCount") > MOST_CELLS:
            raise Place(self._name).error("list-too-much")
        self._tag = tag

    def _text(self, text: str) -> None:
        self._length += len(text)
        if self._tag == "v":
            self._value += text.strip()

    def _close(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        if tag in _CELLS:
            self._in_cell = False
            self._end_cell()
        elif tag == "si":
            self._shared_lengths.append(self._length)
        elif tag in _SHEETS:
            self._cells += self._height * self._width
            self._sheets += tag == "table" and self._part == "content.xml"
            self._check_totals()

    def _end_cell(self) -> None:
        given = self._attributes
        # Even an empty text takes a place in calamine's layout.
        is_typed = given.get("t") in ("str", "inlineStr") or any("value" in key for key in given)
        if not (self._length or self._formula or is_typed):
            return
        if self._is_row_hidden:
            self.unseen.add("hidden")
        check_extent(self._name, self._row, self._column)
        check_length(Place(self._name, self._row), self._length)
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        repeats = self._row_repeats * _count(given, "number-columns-repeated")
        self._characters += self._length * repeats
        if given.get("t") == "s" and self._value:
            self._shared_uses[int(self._value)] += 1
        if (height := _count(given, "number-rows-spanned")) > 1:
            top, left = self._row - 1, self._column - 1
            self._merged.setdefault(self._sheet, []).append(((top, left), (top + height - 1, left)))
        unsaved = self._formula and not self._value and given.get("t") != "str"
        if unsaved or given.get("t") == "e" or given.get("value-type") == "error":
            self._uncomputed.setdefault(self._sheet, []).append((self._row, self._column))

    def _check_totals(self) -> None:
        if self._sheets > MOST_SHEETS:
            raise Place(self._name).error("list-too-many-sheets", most=MOST_SHEETS)
        if self._cells > MOST_CELLS or self._characters > MOST_CHARACTERS:
            raise Place(self._name).error("list-too-much")


def _is_xml(part: str, content: bytes) -> bool:
    """Calamine reads cells out of XML that is not well-formed too, so that must not be passed over.
    Drawings and pictures hold no cells, and are not always well-formed."""
    if any(mark in content for mark in (b"sheetData", b"table-cell", b"uniqueCount")):
        return True
    is_markup = content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
    return is_markup and not part.lower().endswith((".vml", ".svg"))


def _refuse_entity(name: str, *_: object) -> None:
    raise ValueError(name)


def _count(given: dict[str, str], key: str, default: int = 1) -> int:
    count = int(given.get(key, default))
    if count < 0:
        raise ValueError(key)
    return count


def _position(reference: str) -> tuple[int, int]:
    match = _REFERENCE.fullmatch(reference.upper())
    if not match:
        raise ValueError(reference)
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]), column
