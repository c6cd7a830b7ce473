"""The sheets of an xlsx or ods file."""

import io
import zlib
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from lifitutor._files.errors import Place
from lifitutor._files.spreadsheet import MOST_ROWS, Cell, Sheet, Uncomputed
from lifitutor._files.spreadsheet_survey import Survey

_DAMAGE = (
    BadZipFile,
    CalamineError,
    EOFError,
    ExpatError,
    LookupError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
    zlib.error,
)


def workbook_sheets(content: bytes, name: str) -> list[Sheet]:
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            parts = set(archive.namelist())
            if not parts & {"xl/workbook.xml", "content.xml"} or "xl/workbook.bin" in parts:
                raise Place(name).error("list-other-format")
            survey = Survey(archive, name)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        return [
            Sheet(
                _rows(book, each.name, survey),
                each.name,
                each.visible != SheetVisibleEnum.Visible,
                unseen=frozenset(survey.unseen),
            )
            for each in book.sheets_metadata
            if each.typ == SheetTypeEnum.WorkSheet
        ]
    except _DAMAGE:
        raise Place(name).error("list-damaged") from None
    except BaseException as error:
        # A panic in calamine is no `Exception`, and its class cannot be imported.
        if type(error).__name__ == "PanicException":
            raise Place(name).error("list-damaged") from None
        raise


def _rows(book: CalamineWorkbook, title: str, survey: Survey) -> list[list[Cell]]:
    sheet = book.get_sheet_by_name(title)
    rows: list[list[Cell]] = [list(row) for row in sheet.to_python(skip_empty_area=False)]
    for row, column in survey.uncomputed(title):
        rows.extend([] for _ in range(row - len(rows)))
        rows[row - 1].extend([""] * (column - len(rows[row - 1])))
        rows[row - 1][column - 1] = Uncomputed()
    # A cell merged downwards is seen on each of its rows, but stored only on the first.
    for (top, left), (bottom, _) in (sheet.merged_cell_ranges or survey.merged(title))[:MOST_ROWS]:
        for cells in rows[top + 1 : bottom + 1]:
            if left >= min(len(cells), len(rows[top])) or cells[left] != "":
                break
            if any(cells):
                cells[left] = rows[top][left]
    return rows
