"""A club's list of cards, from CSV, xlsx, ods or YAML."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from lifitutor._files.card_list_rows import Entry, Header, entries_of, header_of
from lifitutor._files.card_list_yaml import yaml_entries
from lifitutor._files.decoding import decoded, unfenced
from lifitutor._files.errors import Place, quoted
from lifitutor._files.spreadsheet import LARGEST_LIST, Sheet
from lifitutor._files.spreadsheet_text import check_text_sheet, possible_sheets
from lifitutor._files.spreadsheet_workbook import workbook_sheets
from lifitutor._game.abilities import Ability, Kind
from lifitutor._game.cards import Design
from lifitutor._wording import WordingError, check_fits, read_wording
from lifitutor._words import Message

MOST_CARDS = 1_000
LONGEST_NAME = 100
MOST_WORDING = 150_000  # characters, over all the cards' texts

_ZIP = b"PK"
_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_YAML_FORMAT = re.compile(r"^format ?:\s", re.MULTILINE)
_YAML_KIND = re.compile(r"""\b(kind|tipo)["']? ?:\s""", re.IGNORECASE)


class CardList(Struct, frozen=True):
    """`faults` says, for each card whose text cannot be followed whole, why not."""

    designs: dict[str, Design]
    faults: dict[str, Message]
    rows: dict[str, int]
    ignored_columns: tuple[str, ...] = ()


def read_card_list(content: bytes, name: str) -> CardList:
    """Raises `InputError` for a file that cannot be read, or could be read in two ways."""
    cards = read_as_printed(content, name)
    return with_meanings(cards, cards.designs)


def with_meanings(cards: CardList, card_ids: Iterable[str]) -> CardList:
    """Works out what these cards' texts mean, which is the slow part of reading a list."""
    designs, faults = dict(cards.designs), dict(cards.faults)
    for card_id in card_ids:
        design = designs[card_id]
        meaning = _meaning(design.printed or "", design.kind)
        if isinstance(meaning, Message):
            designs[card_id], faults[card_id] = replace(design, understood=False), meaning
        else:
            designs[card_id] = replace(design, abilities=meaning)
    return replace(cards, designs=designs, faults=faults)


def read_as_printed(content: bytes, name: str) -> CardList:
    """The list before `with_meanings`."""
    if len(content) > LARGEST_LIST:
        raise Place(name).error("list-too-large", size=LARGEST_LIST // 1_000_000)
    if content.startswith(_OTHER_FORMATS):
        raise Place(name).error("list-other-format")
    if content.startswith(_ZIP) and content[2:3] < b"\t":
        return _from_sheets(workbook_sheets(content, name), name)
    text = unfenced(decoded(content))
    if not text.strip():
        raise Place(name).error("file-empty")
    if "\0" in text.partition("\n")[0]:
        raise Place(name).error("list-other-format")
    sheet = max(possible_sheets(text), key=_likeness_to_a_list)
    headed, _ = _likeness_to_a_list(sheet)
    named_yaml = name.lower().endswith((".yaml", ".yml", ".json"))
    if not headed and (named_yaml or _YAML_KIND.search(text) or _YAML_FORMAT.search(text)):
        return _card_list(yaml_entries(content, name), name)
    check_text_sheet(sheet, name)
    return _from_sheets([sheet], name)


def _likeness_to_a_list(sheet: Sheet) -> tuple[bool, int]:
    header = header_of(sheet)
    if header is None or any(_YAML_KIND.search(str(cell)) for cell in header.cells):
        return False, 0
    return not header.lacking, len(header.columns)


def _from_sheets(sheets: list[Sheet], name: str) -> CardList:
    """Every sheet that has a header is read: mercenaries and prophecies may have one each."""
    tables = [(sheet, header) for sheet in sheets if (header := header_of(sheet))]
    tables = [table for table in tables if not table[0].hidden] or tables
    if not tables:
        raise Place(name).error("list-no-header")
    tables = [table for table in tables if _holds_cards(table[1])] or tables[:1]
    entries = chain.from_iterable(
        entries_of(sheet, header, f"{name} [{sheet.title}]" if len(tables) > 1 else name)
        for sheet, header in tables
    )
    ignored = dict.fromkeys(heading for _, header in tables for heading in header.ignored)
    return replace(_card_list(entries, name), ignored_columns=tuple(ignored))


def _holds_cards(header: Header) -> bool:
    """A sheet with most of the columns is reported for the one it lacks, not passed over."""
    return not header.lacking or len(header.columns) > 2


def _card_list(entries: Iterable[Entry], name: str) -> CardList:
    cards = CardList({}, {}, {})
    for place, design in _distinct(entries):
        cards.rows[design.id] = place.line or 1
        cards.designs[design.id] = design
    if not cards.designs:
        raise Place(name).error("list-no-cards")
    return cards


# Finding the word at fault takes many parses, and a corrected list is mostly the same texts.
@lru_cache(maxsize=2 * MOST_CARDS)
def _meaning(text: str, kind: Kind) -> tuple[Ability, ...] | Message:
    try:
        abilities = read_wording(text)
        check_fits(abilities, kind)
    except WordingError as error:
        return error.message
    return abilities


def _distinct(entries: Iterable[Entry]) -> list[Entry]:
    distinct: list[Entry] = []
    seen: dict[tuple[str, str], Place] = {}
    wording = 0
    for place, design in entries:
        wording += len(design.printed or "")
        if len(distinct) == MOST_CARDS:
            raise place.error("list-too-many-cards", most=MOST_CARDS)
        if wording > MOST_WORDING:
            raise place.error("list-too-much-wording", most=MOST_WORDING)
        if max(map(len, (design.name.it, design.name.en, design.id))) > LONGEST_NAME:
            raise place.error("list-name-too-long", most=LONGEST_NAME)
        if design.id.startswith(("red.", "blue.")):
            raise place.error("file-bad-card-id", card=quoted(design.id))
        for what, value in (("it", design.name.it), ("en", design.name.en), ("id", design.id)):
            if first := seen.get((what, value.casefold())):
                where = str(first.line) + ("" if first.file == place.file else f", {first.file}")
                key = "list-id-twice" if what == "id" else "list-name-twice"
                raise place.error(key, card=quoted(value), first=where)
            seen[what, value.casefold()] = place
        distinct.append((place, design))
    return distinct
