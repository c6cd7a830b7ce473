import io
from zipfile import ZipFile

import pytest

from lifitutor._files import spreadsheet as limits
from lifitutor._files.card_lists import MOST_CARDS
from tests.files.sheets import (
    HEADER,
    NO,
    OGRE,
    ROWS,
    csv_text,
    ods,
    ods_cell,
    read,
    refusal,
    xlsx,
    zipped,
)


def altered(old, new):
    with ZipFile(io.BytesIO(xlsx(Carte=ROWS))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in part for part in parts.values())
    return zipped({name: part.replace(old, new) for name, part in parts.items()})


def with_cell(cell):
    return altered(b"</sheetData>", b'<row r="5">%s</row></sheetData>' % cell)


def repeated(rows, columns, text="x"):
    cell = ods_cell(text, f'table:number-columns-repeated="{columns}"')
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'
    return ods(after=row)


def many(count):
    return csv_text([HEADER, *([f"Orco {number}", *OGRE[1:]] for number in range(count))])


PAST_A_LIMIT = [
    ("list-too-large", lambda: b" " * (limits.LARGEST_LIST + 1)),
    ("list-too-many-cards", lambda: many(MOST_CARDS + 1)),
    ("list-too-many-rows", lambda: csv_text() + "\n" * limits.MOST_ROWS + "x"),
    ("list-too-many-columns", lambda: csv_text() + ";" * limits.MOST_COLUMNS + "x"),
    ("list-cell-too-long", lambda: csv_text([HEADER, [*NO[:5], "x" * 6000]])),
    ("list-cell-too-long", lambda: csv_text([HEADER, [*NO[:5], "x" * 200_000]])),
    ("list-cell-too-long", lambda: xlsx(C=[HEADER, [*NO[:5], "x" * 6000]])),
    ("list-too-many-sheets", lambda: xlsx(**{f"S{number}": [] for number in range(51)})),
    ("list-unzips-too-large", lambda: altered(b"<sheetData>", b"<sheetData>" + b" " * 21_000_000)),
    ("list-too-many-rows", lambda: altered(b'r="F4"', b'r="XFD1048576"')),
    ("list-too-many-rows", lambda: with_cell(b'<c r="CV20000" t="str"><v/></c>')),
    ("list-too-many-rows", lambda: with_cell(b'<c r="CV20000" t="inlineStr"><is/></c>')),
    ("list-too-many-rows", lambda: with_cell(b'<c r="CV20000" x:r="A5"><v>1</v></c>')),
    ("list-damaged", lambda: with_cell(b'<c r="CV20000"><v>1</v><si/></c>')),
    ("list-damaged", lambda: altered(b"<worksheet", b"x<worksheet")),
    ("list-name-too-long", lambda: csv_text([HEADER, ["x" * 101, *OGRE[1:]]])),
    ("list-name-too-long", lambda: f"orco: {{kind: normal, name: {'x' * 101}}}"),
    ("list-too-many-rows", lambda: repeated(1_000_000, 100)),
    ("list-too-many-columns", lambda: repeated(1, 16_000)),
    ("list-too-much", lambda: repeated(9000, 100, "x" * 4000)),
]


@pytest.mark.parametrize(("cause", "content"), PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused_by_naming_it(cause, content):
    assert refusal(content())[0] == cause


def test_the_longest_list_allowed_is_read():
    assert len(read(many(MOST_CARDS)).designs) == MOST_CARDS


def test_a_sheet_that_only_claims_to_be_vast_is_read():
    assert read(altered(b'ref="A1:F4"', b'ref="A1:XFD1048576"')) == read(csv_text())
