"""A club's list of cards, from CSV, xlsx, ods or YAML."""

import re
from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from lifitutor._files.card_list_findings import Findings, ListError
from lifitutor._files.card_list_likeness import resembles_cards
from lifitutor._files.card_list_rows import Entry
from lifitutor._files.card_list_sheets import SheetReader
from lifitutor._files.card_list_tables import LOWEST_HEADER, header_of
from lifitutor._files.card_list_texts import Answers
from lifitutor._files.card_list_yaml import yaml_entries
from lifitutor._files.decoding import decoded, unfenced
from lifitutor._files.errors import InputError, Place, quoted
from lifitutor._files.spreadsheet import LARGEST_LIST, MOST_COLUMNS, Sheet
from lifitutor._files.spreadsheet_text import check_text_sheet, possible_sheets
from lifitutor._game.abilities import Ability, Kind
from lifitutor._game.cards import Design
from lifitutor._wording import WordingError, read_wording
from lifitutor._words import Message

MOST_CARDS = 1_000
LONGEST_NAME = 100
MOST_WORDING = 150_000  # characters, over all the cards' texts

_ZIP = b"PK"
_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_YAML_FORMAT = re.compile(r"^format ?:\s", re.MULTILINE)
_YAML_KIND = re.compile(r"""\b(kind|tipo)["']? ?:\s""", re.IGNORECASE)

# What texts were read as, each with its card's kind and name.
Meanings = Mapping[tuple[str, Kind, str], tuple[Ability, ...] | Message]


class CardList(Struct, frozen=True):
    """`faults` says, for each card whose text cannot be followed whole, why not.
    `is_guessed`: the file does not plainly say of any row that it is a card."""

    designs: dict[str, Design]
    faults: dict[str, Message]
    rows: dict[str, int]
    sheets: dict[str, str] = {}  # by card, in a file that has several
    ignored_columns: dict[str, bool] = {}  # whether anything is lost with each
    findings: Findings = field(default_factory=Findings)
    is_guessed: bool = False

    @property
    def summary(self) -> Message:
        return self.summary_apart_from(())

    def summary_apart_from(self, settled: Collection[str]) -> Message:
        """The texts of the `settled` cards have a judge's meaning, and are no longer a fault."""
        is_whole = not (any(self.ignored_columns.values()) or self.findings.left_out)
        key = "list-summary" if is_whole else "list-summary-in-part"
        faults = sum(card not in settled for card in self.faults)
        return Message(key, {"count": len(self.designs), "faults": faults})

    @property
    def ignored(self) -> list[Message]:
        columns = tuple(map(quoted, self.ignored_columns))[:MOST_COLUMNS]
        return [Message("list-ignored", {"columns": columns})] if columns else []

    def place_of(self, card_id: str) -> Message | str:
        """What follows the word “row”."""
        row, sheet = str(self.rows[card_id]), self.sheets.get(card_id)
        return Message("list-row-of-sheet", {"row": row, "sheet": sheet}) if sheet else row

    def notices(self, name: str) -> list[Message]:
        """All that was left out, taken for granted, or is still to be answered."""
        ignored = [Place(name).blamed_for(each).message for each in self.ignored]
        return [*(ignored if any(self.ignored_columns.values()) else ()), *self.findings.notices]


def read_card_list(content: bytes, name: str, answers: Answers | None = None) -> CardList:
    """Raises `InputError` for a file that cannot be read, or could be read in two ways."""
    cards = read_as_printed(content, name, answers)
    return with_meanings(cards, cards.designs)


def with_meanings(
    cards: CardList, card_ids: Iterable[str], known: Meanings | None = None
) -> CardList:
    """Works out what these cards' texts mean, which is the slow part of reading a list."""
    designs, faults = dict(cards.designs), dict(cards.faults)
    for card_id in card_ids:
        design = designs[card_id]
        meaning = (known or {}).get(_to_be_read(design))
        meaning = _meaning(design) if meaning is None else meaning
        if isinstance(meaning, Message):
            designs[card_id], faults[card_id] = replace(design, understood=False), meaning
        else:
            designs[card_id] = replace(design, abilities=meaning)
    return replace(cards, designs=designs, faults=faults)


def known_meanings(designs: Mapping[str, Design], faults: Mapping[str, Message]) -> Meanings:
    return {_to_be_read(card): faults.get(card.id, card.abilities) for card in designs.values()}


def wording_error(design: Design) -> WordingError | None:
    """Why its printed text is not understood, with the words at fault."""
    try:
        read_wording(*_to_be_read(design))
    except WordingError as error:
        return error
    return None


def read_as_printed(content: bytes, name: str, answers: Answers | None = None) -> CardList:
    """The list before `with_meanings`."""
    sheets = _sheets_in(content, name)
    if sheets is None:
        found = Findings()
        return _card_list(yaml_entries(content, name, found), name, found)
    if not sheets:
        raise Place(name).error("file-empty")
    if not sheets[0].title:
        check_text_sheet(sheets[0], name)
    try:
        return _from_sheets(sheets, name, answers or {})
    except InputError as error:
        if error.cause.key != "list-too-much-wording":
            raise
        return _from_sheets(sheets, name, None)  # it may fit without its further columns


def resembles_a_list(content: bytes, name: str) -> bool:
    """Whether a file that gave no cards was meant to. Raises `InputError` if it is unreadable."""
    sheets = _sheets_in(content, name)
    return sheets is None or any(map(resembles_cards, sheets))


def _sheets_in(content: bytes, name: str) -> list[Sheet] | None:
    """None for YAML."""
    if len(content) > LARGEST_LIST:
        raise Place(name).error("list-too-large", size=LARGEST_LIST // 1_000_000)
    if content.startswith(_OTHER_FORMATS):
        raise Place(name).error("list-other-format")
    if content.startswith(_ZIP) and content[2:3] < b"\t":
        from lifitutor._files.spreadsheet_workbook import workbook_sheets  # not in the pocket app

        return workbook_sheets(content, name)
    text = unfenced(decoded(content))
    if not text.strip():
        return []
    if "\0" in text.partition("\n")[0]:
        raise Place(name).error("list-other-format")
    sheet = max(possible_sheets(text), key=_likeness_to_a_list)
    headed, *_ = _likeness_to_a_list(sheet)
    named_yaml = name.lower().endswith((".yaml", ".yml", ".json"))
    if not headed and (named_yaml or _YAML_KIND.search(text) or _YAML_FORMAT.search(text)):
        return None
    return [sheet]


def _likeness_to_a_list(sheet: Sheet) -> tuple[bool, int, int]:
    header = header_of(sheet)
    if header is None or any(_YAML_KIND.search(str(cell)) for cell in header.cells):
        return False, 0, max(map(len, sheet.rows[:LOWEST_HEADER]), default=0)
    return not header.lacking, header.size, 0


def _from_sheets(sheets: list[Sheet], name: str, answers: Answers | None) -> CardList:
    found = Findings()
    for what in sorted(sheets[0].unseen):
        remarks = found.left_out if what == "comments" else found.assumed
        remarks.append(Place(name).error(f"list-unseen-{what}"))
    reader = SheetReader(name, answers, found)
    cards = _card_list(reader.entries(sheets), name, found)
    return replace(cards, ignored_columns=reader.ignored_columns)


def _card_list(entries: Iterable[Entry], name: str, found: Findings) -> CardList:
    kept = _distinct(list(entries), found)
    if found.mistakes or not kept:
        files = list(dict.fromkeys(each.file for each in found.mistakes))
        found.mistakes.sort(key=lambda each: (files.index(each.file), each.line or 0))
        raise ListError(found.mistakes or [Place(name).error("list-no-cards")], found.notices)
    return CardList(
        designs={each.design.id: each.design for each in kept},
        faults={},
        rows={each.design.id: each.place.line or 1 for each in kept},
        sheets={each.design.id: each.sheet for each in kept if each.sheet},
        findings=found,
        is_guessed=all(each.guessed for each in kept),
    )


def _to_be_read(design: Design) -> tuple[str, Kind, str]:
    return design.printed or "", design.kind, design.name.it


def _meaning(design: Design) -> tuple[Ability, ...] | Message:
    try:
        return read_wording(*_to_be_read(design))
    except WordingError as error:
        return error.message


def _distinct(entries: list[Entry], found: Findings) -> list[Entry]:
    """Where there is a clash, or no more room, a card that was guessed at gives way."""
    kept: dict[str, Entry] = {}
    seen: dict[tuple[str, str], Place] = {}
    wording = 0
    for entry in sorted(entries, key=lambda each: each.guessed):
        place, design = entry.place, entry.design
        wording += len(design.printed or "")
        if len(kept) == MOST_CARDS:
            fault = place.error("list-too-many-cards", most=MOST_CARDS)
        elif wording > MOST_WORDING:
            fault = place.error("list-too-much-wording", most=MOST_WORDING)
        elif clash := _clash(design, place, seen):
            found.blame([clash], entry.guessed)
            continue
        else:
            kept[design.id] = entry
            continue
        if not entry.guessed:
            raise fault
        found.blame([fault], guessed=True)
    return [entry for entry in entries if kept.get(entry.design.id) is entry]


def _clash(design: Design, place: Place, seen: dict[tuple[str, str], Place]) -> InputError | None:
    if max(map(len, (design.name.it, design.name.en, design.id))) > LONGEST_NAME:
        return place.error("list-name-too-long", most=LONGEST_NAME)
    if design.id.startswith(("red.", "blue.")):
        return place.error("file-bad-card-id", card=quoted(design.id))
    names = {"it": design.name.it, "en": design.name.en, "id": design.id}
    for what, value in names.items():
        if first := seen.get((what, value.casefold())):
            where = str(first.line) + ("" if first.file == place.file else f", {first.file}")
            key = "list-id-twice" if what == "id" else "list-name-twice"
            return place.error(key, card=quoted(value), first=where)
    seen |= {(what, value.casefold()): place for what, value in names.items()}
    return None
