"""The cards in a file's sheets. Whatever else they hold is named."""

from collections.abc import Iterator, Set
from functools import cache

from msgspec.structs import replace

from lifitutor._files.card_list_findings import Findings, Question
from lifitutor._files.card_list_likeness import resembles_cards
from lifitutor._files.card_list_rows import CardRow, Entry, column_name
from lifitutor._files.card_list_tables import (
    Header,
    Table,
    filled_rows,
    header_of,
    shown,
    split_as_a_card,
    tables_of,
)
from lifitutor._files.card_list_texts import (
    Answers,
    heading_of,
    mostly_rules,
    sample_of,
    text_columns,
)
from lifitutor._files.card_list_words import Role, is_trap, kind_in_title, kind_of, role_of
from lifitutor._files.errors import InputError, Place, quoted
from lifitutor._files.spreadsheet import MOST_COLUMNS, Cell, Sheet
from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Design
from lifitutor._words import LANGUAGES, Message, say

_ROWS_TRIED = 20
_NO_PART_OF_A_CARD = (Role.NUMBERING, Role.NEVER_RULES)


class SheetReader:
    """With no `answers`, only the column that is headed as the text is read as one."""

    def __init__(self, name: str, answers: Answers | None, found: Findings) -> None:
        self._name, self._answers, self._found = name, answers, found
        self._several = False
        self.ignored_columns: dict[str, bool] = {}  # whether anything is lost with each

    def entries(self, sheets: list[Sheet]) -> Iterator[Entry]:
        sheets = [sheet for sheet in sheets if any(filled_rows(sheet)) and not _is_help(sheet)]
        self._several = len(sheets) > 1
        headed = [(sheet, header_of(sheet)) for sheet in sheets]
        any_shown = any(h and len(h.columns) > 1 and not s.hidden for s, h in headed)
        sisters = [(s, h) for s, h in headed if h and not (s.hidden or h.lacking == "name")]
        if not any(header for _, header in headed):
            raise Place(self._name).error("list-no-header")
        for sheet, header in headed:
            if sheet.hidden and any_shown:
                self._leave_out(sheet, None, "list-sheet-hidden")
            elif header and (not self._several or _is_meant_for_cards(sheet, header)):
                self._name_rows_above(sheet, header)
                for table in tables_of(sheet, header):
                    yield from self._of_table(sheet, table)
            elif header:
                self._leave_out(sheet, None, "list-sheet-other")
            else:
                yield from self._with_borrowed_header(sheet, sisters)

    def _place(self, sheet: Sheet, row: int | None = None) -> Place:
        return Place(f"{self._name} [{sheet.title}]" if self._several else self._name, row)

    def _leave_out(self, sheet: Sheet, row: int | None, key: str, **args: object) -> None:
        self._found.left_out.append(self._place(sheet, row).error(key, **args))

    def _name_rows_above(self, sheet: Sheet, header: Header) -> None:
        """One cell alone is a title."""
        for number, cells in enumerate(sheet.rows[: header.row - 1], 1):
            if len(shown(cells)) > 1 or (cells and split_as_a_card(cells, header, sheet)):
                self._leave_out(sheet, number, "list-row-above", cells=_quote(cells))

    def _with_borrowed_header(
        self, sheet: Sheet, sisters: list[tuple[Sheet, Header]]
    ) -> Iterator[Entry]:
        """Only if most rows are cards under it, and no other header makes other cards of them."""
        rows, place = list(filled_rows(sheet)), self._place(sheet)
        tried = rows[:_ROWS_TRIED]
        fitting: dict[tuple[Design, ...], tuple[Sheet, Header]] = {}
        for sister, header in sisters:
            texts = header.columns.get("text", [])
            read = [CardRow(cells, header, texts, place) for _, cells in tried]
            usual = kind_in_title(sheet.title)
            cards = tuple(filter(None, (row.design(usual) for row in read if len(row.values) > 1)))
            if 2 * len(cards) >= len(tried):
                fitting.setdefault(cards, (sister, header))
        if len(fitting) != 1:
            self._leave_out(sheet, None, "list-sheet-no-header")
            return
        ((sister, header),) = fitting.values()
        self._found.assumed.append(place.error("list-sheet-borrowed", sheet=sister.title))
        for table in tables_of(sheet, replace(header, row=0)):
            yield from self._of_table(sheet, table, guessed=True)

    def _of_table(self, sheet: Sheet, table: Table, guessed: bool = False) -> Iterator[Entry]:
        header, found, place = table.header, self._found, self._place(sheet)
        mended = {
            n: new for n, cells in table.rows if (new := split_as_a_card(cells, header, sheet))
        }
        table = Table(header, [(number, mended.get(number, cells)) for number, cells in table.rows])
        guessed = guessed or (self._several and header.is_doubtful)
        others, texts = _other_columns(table), header.columns.get("text", [])
        questions: list[Question] = []
        if self._answers is not None:
            texts, questions = text_columns(table, others, sheet.title, place, self._answers)
        usual = self._usual_kind(sheet, table, texts)
        faults = self._header_faults(sheet, table, usual)
        if faults and guessed:
            self._leave_out(sheet, None, "list-sheet-left-out", cause=faults[0].cause)
            return
        found.questions = {question.key: question for question in questions} | found.questions
        found.mistakes += faults
        if faults:
            return
        self._name_columns(table, others, texts)
        has_text = texts or "text" in header.columns or any(map(_is_text_heading, header.cells))
        textless = []
        for entry in self._of_rows(sheet, table, texts, usual, mended.keys(), guessed):
            if has_text or entry.design.kind is not Kind.PROPHECY:
                yield entry
            else:
                textless.append(entry)
        # Once for the table, but once for each row that is left out.
        column = column_name("text")
        if not all(entry.guessed for entry in textless):
            at = self._place(sheet, header.row)
            found.mistakes.append(at.error("list-column-missing", column=column))
        lacking = [
            e.place.error("list-column-missing", column=column) for e in textless if e.guessed
        ]
        found.blame(lacking, guessed=True)

    def _of_rows(
        self,
        sheet: Sheet,
        table: Table,
        texts: list[int],
        usual: str,
        mended: Set[int],
        guessed: bool,
    ) -> Iterator[Entry]:
        for number, cells in table.rows:
            place = self._place(sheet, number)
            row = CardRow(cells, table.header, texts, place)
            if row.is_no_card:
                usual = (table.header.lacking and row.heading) or usual
                self._name_unless_empty(sheet, number, cells, row)
                continue
            is_guess = guessed or number in mended or row.is_only_a_remark
            if sheet.separator and row.runs_on:
                self._found.blame([place.error("list-row-too-long")], is_guess)
            elif design := row.design(usual):
                yield Entry(place, design, is_guess, sheet.title if self._several else "")
            self._found.blame(row.faults, is_guess)
            self._found.assumed += row.remarks

    def _name_columns(self, table: Table, filled: list[int], texts: list[int]) -> None:
        header = table.header
        read = {at for field, each in header.columns.items() if field != "text" for at in each}
        headed = {at for at, cell in enumerate(header.cells) if shown([cell])}
        for column in sorted(headed.union(filled).difference(read, texts)):
            heading = heading_of(table, column)
            holds = column in filled or column in header.columns.get("text", ())
            is_lost = holds and not (column in headed and role_of(heading) in _NO_PART_OF_A_CARD)
            self.ignored_columns[heading] = is_lost or self.ignored_columns.get(heading, False)

    def _usual_kind(self, sheet: Sheet, table: Table, texts: list[int]) -> str:
        """Rules with no numbers beside them are a prophecy's. Numbers leave two kinds open."""
        header, usual = table.header, kind_in_title(sheet.title)
        if header.lacking != "kind":
            return usual
        above = next(filter(None, map(shown, reversed(sheet.rows[: max(0, header.row - 1)]))), [])
        if len(above) == 1 and kind_of(above[0]):
            return above[0]
        if not usual and not header.has_numbers and texts:
            usual = Kind.PROPHECY.value if mostly_rules(sample_of(table, texts[0])) else ""
        if kind := kind_of(usual):
            taken = Message("list-kind-trap") if is_trap(usual) else kind
            self._found.assumed.append(self._place(sheet).error("list-kind-assumed", kind=taken))
        return usual

    def _header_faults(self, sheet: Sheet, table: Table, usual: str) -> list[InputError]:
        header, place = table.header, self._place(sheet, table.header.row or None)
        first = shown(table.rows[0][1]) if table.rows else []
        has_kind = usual or (len(first) == 1 and kind_of(first[0]))
        faults = []
        if header.lacking == "name" or (header.lacking and not has_kind):
            faults.append(place.error("list-column-missing", column=column_name(header.lacking)))
        for field, columns in header.columns.items():
            one, *others = (quoted(heading_of(table, at)) for at in columns)
            if others and (field != "text" or {*others} != {one}):
                faults.append(place.error("list-column-twice", one=one, other=others[0]))
        return faults

    def _name_unless_empty(
        self, sheet: Sheet, number: int, cells: list[Cell], row: CardRow
    ) -> None:
        """Headings, comments, totals and rows that are only numbered are plainly not cards."""
        worded = [cell for cell in shown(cells) if any(map(str.isalpha, cell))]
        is_sum = row.is_totals and "kind" in row.header.columns
        if worded and not (is_sum or row.heading or worded[0].startswith("#")):
            self._leave_out(sheet, number, "list-row-no-card", cells=_quote(cells))


def _is_meant_for_cards(sheet: Sheet, header: Header) -> bool:
    return header.is_doubtful or bool(kind_in_title(sheet.title)) or resembles_cards(sheet)


def _other_columns(table: Table) -> list[int]:
    """Those that hold something, and that no field has claimed."""
    used = {column for columns in table.header.columns.values() for column in columns}
    width = min(MOST_COLUMNS, max((len(cells) for _, cells in table.rows), default=0))
    nothing = ["", *_said("list-example-note")]
    return [
        column
        for column in range(width)
        if column not in used
        and any(column < len(cells) and cells[column] not in nothing for _, cells in table.rows)
    ]


def _is_text_heading(heading: Cell) -> bool:
    return role_of(heading) in (Role.FURTHER, Role.RULES)


def _is_help(sheet: Sheet) -> bool:
    """The template's own instructions."""
    return sheet.title in _said("list-sheet-help") and any(
        cell in _said("list-help-rows") for cell in sheet.rows[0]
    )


@cache
def _said(key: str) -> list[str]:
    return [say(lang, key) for lang in LANGUAGES]


def _quote(cells: list[Cell]) -> str:
    return quoted(", ".join(shown(cells)))
