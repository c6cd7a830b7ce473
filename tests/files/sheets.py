"""Small card lists in each format."""

import io
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from lifitutor._files.card_lists import read_card_list
from lifitutor._files.errors import InputError

HEADER = ["nome", "tipo", "attacco", "difesa", "aggressività", "testo"]
OGRE = ["Orco", "normale", 4, 3, 2, ""]
TITAN = ["Maestà", "speciale", 6, 6, 0, "se viene distrutto: pesca 1 profezia"]
NO = ["No", "profezia", "", "", "", "distruggi 1 mercenario, poi pesca 1 profezia"]
ROWS = [HEADER, OGRE, TITAN, NO]


def csv_text(rows=ROWS, separator=";"):
    def written(cell):
        return f'"{cell}"' if separator in str(cell) or "\n" in str(cell) else str(cell)

    return "".join(separator.join(map(written, row)) + "\n" for row in rows)


def xlsx(change=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    if change:
        change(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(parts):
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods_cell(value, extra=""):
    if value == "":
        return f"<table:table-cell {extra}/>"
    kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
    text = f"<text:p>{escape(str(value))}</text:p>"
    return f"<table:table-cell {extra} office:value-type={kind}>{text}</table:table-cell>"


def ods(rows=ROWS, after=""):
    """As LibreOffice saves it, with each row and the sheet padded to their full size."""
    padding = ods_cell("", 'table:number-columns-repeated="16000"')
    body = "".join(
        f"<table:table-row>{''.join(map(ods_cell, row))}{padding}</table:table-row>" for row in rows
    )
    rest = f'<table:table-row table:number-rows-repeated="1048000">{padding}</table:table-row>'
    spaces = " ".join(
        f'xmlns:{space}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"'
        for space in ("office", "table", "text")
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Carte">{body}{after}{rest}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def _ods_row(*cells):
    written = (cell if str(cell).startswith("<") else ods_cell(cell) for cell in cells)
    return f"<table:table-row>{''.join(written)}</table:table-row>"


_DOWN, _COVERED = 'table:number-rows-spanned="2"', "<table:covered-table-cell/>"
MERGED_ODS = ods(
    [HEADER],
    _ods_row(TITAN[0], ods_cell(TITAN[1], _DOWN), *TITAN[2:5], ods_cell(TITAN[5], _DOWN))
    + _ods_row("Gemello", _COVERED, 6, 6, 0, _COVERED),
)


def read(content, name="carte"):
    return read_card_list(content.encode() if isinstance(content, str) else content, name)


def refusal(content, name="carte", reader=read):
    """The key of the cause and the row, once the error has been told in both languages."""
    with pytest.raises(InputError) as caught:
        reader(content, name)
    assert caught.value.say("it") != caught.value.say("en")
    return caught.value.cause.key, caught.value.line
