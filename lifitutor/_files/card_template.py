"""Cards as an xlsx file, for an organiser to fill in or correct."""

import io
from collections.abc import Iterable, Mapping, Sequence

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from lifitutor._files.card_examples import EXAMPLES, name_and_text
from lifitutor._files.card_list_rows import LARGEST_NUMBER
from lifitutor._files.card_list_words import NUMBERS
from lifitutor._files.card_lists import MOST_CARDS
from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Design
from lifitutor._wording import write_wording
from lifitutor._words import Lang, say

_COLUMNS = ("name", "kind", *NUMBERS, "text")
_WIDTHS = {
    "kind": 13,
    "attack": 10,
    "defence": 10,
    "aggression": 14,
    "article": 14,
    "text": 70,
    "notes": 42,
}
_USUAL_WIDTH = 26
_HELP = ("rows", "kind", "numbers", "text", "unread", "names", "article", "others", "save")
_TEXT_FORMAT = "@"
_WRAPPED = Alignment(wrap_text=True, vertical="top")

Row = Mapping[str, str | int]


def card_template(lang: Lang) -> bytes:
    """A sheet to fill in, with a few cards marked as examples."""
    rows: list[Row] = [
        {
            **dict(zip(("name", "text"), name_and_text(example, lang), strict=True)),
            "kind": say(lang, f"list-kind-{kind}"),
            **dict(zip(NUMBERS, numbers, strict=False)),
            "notes": say(lang, "list-example-note"),
        }
        for example, kind, numbers in EXAMPLES
    ]
    return _workbook((*_COLUMNS, "article", "notes"), rows, lang)


def card_sheet(designs: Iterable[Design] | Mapping[str, Design], lang: Lang) -> bytes:
    """The same sheet, holding these cards. Their flavour and art are left out."""
    cards = list(designs.values() if isinstance(designs, Mapping) else designs)
    translated = any(card.name.it != card.name.en for card in cards)
    other_name = ("name_en" if lang == "it" else "name_it",) if translated else ()
    return _workbook(
        (*_COLUMNS, "article", *other_name, "id"), [_row(card, lang) for card in cards], lang
    )


def _row(card: Design, lang: Lang) -> Row:
    numbers = () if card.kind is Kind.PROPHECY else NUMBERS
    return {
        "id": card.id,
        "name": card.name[lang],
        "name_it": card.name.it,
        "name_en": card.name.en,
        "article": card.article or "",
        "kind": say(lang, f"list-kind-{card.kind}"),
        **{field: getattr(card, field) for field in numbers},
        "text": card.printed or write_wording(card.abilities, lang),
    }


def _workbook(columns: Sequence[str], rows: Sequence[Row], lang: Lang) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    sheet = book.create_sheet(say(lang, "list-sheet-cards"))
    for column, field in enumerate(columns, 1):
        _lay_out_column(sheet, column, field, lang)
        for number, row in enumerate(rows, 2):
            _write(sheet, number, column, row.get(field, ""), as_text=field not in NUMBERS)
    sheet.freeze_panes = "B2"
    help_sheet = book.create_sheet(say(lang, "list-sheet-help"))
    help_sheet.column_dimensions["A"].width = 110
    for number, topic in enumerate(_HELP, 1):
        _write(help_sheet, number, 1, say(lang, f"list-help-{topic}"), as_text=False)
        help_sheet.row_dimensions[number].height = 36
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _lay_out_column(sheet: Worksheet, column: int, field: str, lang: Lang) -> None:
    heading = sheet.cell(1, column, say(lang, f"list-column-{field}"))
    heading.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
    heading.fill = PatternFill("solid", fgColor="3B3355")
    letter = get_column_letter(column)
    whole_column = sheet.column_dimensions[letter]
    whole_column.width = _WIDTHS.get(field, _USUAL_WIDTH)
    whole_column.alignment = _WRAPPED
    if field not in NUMBERS:
        # So that Excel makes neither a formula of “+2 attacco” nor a date of “1/2”.
        whole_column.number_format = _TEXT_FORMAT
    if validation := _validation(field, lang):
        validation.showErrorMessage = validation.allow_blank = True
        validation.add(f"{letter}2:{letter}{MOST_CARDS + 1}")
        sheet.add_data_validation(validation)


def _validation(field: str, lang: Lang) -> DataValidation | None:
    if field == "kind":
        kinds = ",".join(say(lang, f"list-kind-{kind}") for kind in Kind)
        return DataValidation("list", f'"{kinds}"', error=say(lang, "list-help-kind"))
    if field in NUMBERS:
        error = say(lang, "list-help-numbers")
        return DataValidation("whole", "0", str(LARGEST_NUMBER), operator="between", error=error)
    return None


def _write(sheet: Worksheet, row: int, column: int, value: str | int, as_text: bool) -> None:
    cell = sheet.cell(row, column)
    cell.alignment = _WRAPPED
    if as_text:
        cell.number_format = _TEXT_FORMAT
    if isinstance(value, int):
        cell.value = value
    elif value:
        cell.value = ILLEGAL_CHARACTERS_RE.sub("", value)
        cell.data_type = "s"  # openpyxl takes a leading “=” for a formula
        cell.quotePrefix = value.startswith(("=", "+", "-", "@"))
