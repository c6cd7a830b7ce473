"""The card in one row of a sheet."""

import re
from datetime import date, time, timedelta
from itertools import takewhile

from msgspec import Struct

from lifitutor._files.card_list_tables import Header
from lifitutor._files.card_list_texts import joined, printed_text
from lifitutor._files.card_list_words import NUMBERS, is_trap, kind_of, plain_words, slug
from lifitutor._files.decoding import tidied
from lifitutor._files.errors import InputError, Place, quoted
from lifitutor._files.spreadsheet import Cell, Uncomputed
from lifitutor._files.spreadsheet_text import is_spaced
from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Design
from lifitutor._wording.layout import without_markup
from lifitutor._wording.likeness import as_trap
from lifitutor._words import Message, Text
from lifitutor._words.nouns import Article, article_called

LARGEST_NUMBER = 999

_NAMES = ("name", "name_it", "name_en")
_NOTHING = re.compile(r"[-‐‑‒–—―−/]*|:?-{3,}:?")
_NO_NUMBER = re.compile(r"n[./]?[ad]\.?|no|null|none|nan|nessun[ao]", re.IGNORECASE)
# Three zeros after the mark could be thousands.
_WHOLE = re.compile(
    r"'?\+? ?(?:[0-9]{1,9}(?:[.,](?:0{1,2}|0{4,}))?|[0-9](?:[.,][0-9]+)?[eE]\+0[0-2])"
)
_DATE = re.compile(r"\d{1,2}[-/ ][a-z]{3}\b.*|[a-z]{3}-\d\d|\d{1,4}([-/.])\d\d?\1\d+.*", re.I)
_TOTALS = {"totale", "total", "totali", "totals"}
_UNCOMPUTED = "#N/A"


class Entry(Struct, frozen=True):
    """A card with its text in `printed`, not yet read. `guessed`: the file does not plainly say
    that it is a card."""

    place: Place
    design: Design
    guessed: bool = False
    sheet: str = ""


def column_name(field: str) -> Message:
    return Message(f"list-column-{field}")


class CardRow:
    """`values` holds what is written under each field, and `faults` all that is wrong with it."""

    def __init__(self, cells: list[Cell], header: Header, texts: list[int], place: Place) -> None:
        self._cells, self.header, self._place = cells, header, place
        self.faults: list[InputError] = []
        self.remarks: list[InputError] = []
        self._unreadable: set[str] = set()
        values = {
            field: self._written(cells[columns[0]], field)
            for field, columns in header.columns.items()
            if field != "text" and columns[0] < len(cells)
        }
        values["text"] = joined([text for at in texts if (text := self._text(at, texts))])
        self.values = {field: value for field, value in values.items() if value}

    @property
    def heading(self) -> str | None:
        return _heading(self.values)

    @property
    def is_totals(self) -> bool:
        return _is_totals(self.values)

    @property
    def is_no_card(self) -> bool:
        return not self.faults and _is_no_card(self.values)

    @property
    def is_only_a_remark(self) -> bool:
        """It would be no card, but for what it has in a further column of text."""
        if "text" not in self.values or self._unreadable:
            return False
        usual = self.values | {"text": tidied(self.header.cell(self._cells, "text"))}
        return _is_no_card({f: v for f, v in usual.items() if not _NOTHING.fullmatch(v)})

    @property
    def runs_on(self) -> bool:
        """In a text file, a text with a comma and no quotes runs on into the next cell."""
        cells, header = self._cells, self.header
        after = header.columns["text"][0] + 1 if "text" in header.columns else len(cells)
        if any(tidied(str(cell)) for cell in cells[len(header.cells) :]):
            return True
        if after >= min(len(cells), len(header.cells)) or cells[after - 1] == "":
            return False
        return is_spaced(cells[after]) and not any(map(is_spaced, header.cells))

    def design(self, usual_kind: str) -> Design | None:
        """`usual_kind` is what the sheet's name, or a heading above, says of its cards."""
        values = self.values
        unnamed = values.get("id", "").replace("_", " ").capitalize()
        name = next((values[field] for field in _NAMES if field in values), unnamed)
        if not name and self._unreadable.isdisjoint(_NAMES):
            self._blame("list-no-name")
        card = quoted(name or "?")
        written_kind = values.get("kind", "")
        # A lone cell under a header with a kind column is as likely a remark as a card.
        if not written_kind and (len(values) > 1 or "kind" not in self.header.columns):
            written_kind = usual_kind
        kind = kind_of(written_kind)
        if kind is None and written_kind:
            self._blame("list-unknown-kind", card=card, value=quoted(written_kind))
        elif kind is None and "kind" not in self._unreadable:
            self._blame("list-no-kind", card=card)
        numbers = {field: self._number(field, kind, card) for field in NUMBERS}
        if self.faults or kind is None:
            return None
        text = values.get("text", "")
        if kind is Kind.PROPHECY and (is_trap(written_kind) or is_trap(usual_kind)):
            text = as_trap(text)
        return Design(
            id=values.get("id") or slug(name),
            name=Text(values.get("name_it", name), values.get("name_en", name)),
            kind=kind,
            attack=numbers["attack"],
            defence=numbers["defence"],
            aggression=numbers["aggression"],
            printed=text,
            article=self._article(card),
        )

    def _article(self, card: str) -> Article | None:
        """Anything else is no fault: a list may have a column “Articolo” for its own ends."""
        written = self.values.get("article", "")
        article = article_called(written)
        if written and not article:
            told = {"card": card, "value": quoted(written)}
            self.remarks.append(self._place.error("list-unknown-article", **told))
        return article

    def _blame(self, key: str, **args: object) -> None:
        self.faults.append(self._place.error(key, **args))

    def _written(self, cell: Cell, field: str) -> str:
        if isinstance(cell, Uncomputed | date | time | timedelta) and field != "article":
            key = "list-uncomputed" if isinstance(cell, Uncomputed) else "list-date"
            self._blame(key, column=column_name(field), value=str(cell))
            self._unreadable.add(field)
            return ""
        text = str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
        text = printed_text(text) if field == "text" else tidied(text)
        nothing = _NOTHING.fullmatch(text) or (field in NUMBERS and _NO_NUMBER.fullmatch(text))
        return "" if nothing else text

    def _text(self, column: int, texts: list[int]) -> str:
        """In a further column, an error or a date makes a text that is not understood."""
        cell = self._cells[column] if column < len(self._cells) else ""
        if column not in self.header.columns.get("text", ()) and not isinstance(cell, float):
            cell = _UNCOMPUTED if isinstance(cell, Uncomputed) else str(cell)
            rest = self._cells[column + 1 :] if column + 1 not in texts else []
            if cell and not any(map(is_spaced, self.header.cells)):  # cut at a comma
                cell = ",".join([cell, *map(str, takewhile(is_spaced, rest))])
        return self._written(cell, "text")

    def _number(self, field: str, kind: Kind | None, card: str) -> int:
        text = self.values.get(field)
        if text is None:
            needed = kind in (Kind.NORMAL, Kind.SPECIAL) and field != "aggression"
            if needed and field not in self._unreadable:
                self._blame("list-no-number", card=card, column=column_name(field))
            return 0
        number = _whole(text if text.isdecimal() else without_markup(text))
        if number is None:
            key = "list-date" if _DATE.fullmatch(text) else "list-not-whole"
            self._blame(key, column=column_name(field), value=quoted(text), most=LARGEST_NUMBER)
        elif number and kind is Kind.PROPHECY:
            self._blame("list-prophecy-number", card=card, column=column_name(field))
        return number or 0


def _is_no_card(values: dict[str, str]) -> bool:
    """A row that is only numbered, a comment, a heading, or the totals."""
    if values.keys() <= {"id"}:
        return True
    is_comment = len(values) == 1 and next(iter(values.values())).startswith("#")
    return is_comment or _heading(values) is not None or _is_totals(values)


def _heading(values: dict[str, str]) -> str | None:
    """A row such as “Profezie”, which names the kind of those below it."""
    if len(values) != 1 or "kind" in values:
        return None
    (only,) = values.values()
    return only if kind_of(only) else None


def _is_totals(values: dict[str, str]) -> bool:
    if "text" in values or kind_of(values.get("kind", "")):
        return False
    return any(_TOTALS.intersection(plain_words(value)[:1]) for value in values.values())


def _whole(text: str) -> int | None:
    if not _WHOLE.fullmatch(text):
        return None
    number = float(text.lstrip("'+ ").replace(",", "."))
    return int(number) if number.is_integer() and number <= LARGEST_NUMBER else None
