"""A panic in calamine must come out as an error; an abort would end the test run itself."""

import io
import json
import re
from functools import cache
from zipfile import ZipFile

import pytest

from lifitutor._app.cards.entries import entry_view
from lifitutor._app.common.views import wire
from lifitutor._club.opening import no_club
from lifitutor._files.card_lists import read_card_list
from lifitutor._files.card_template import card_sheet, card_template
from lifitutor._files.cards import card_spec
from lifitutor._files.documents import Document
from lifitutor._words import LANGUAGES
from tests.files.sheets import MERGED_ODS, ROWS, csv_text, ods, xlsx, zipped
from tests.fuzz.club_damage import (
    ODD_TEXTS,
    check_outcomes,
    check_sendable,
    with_bytes_damaged,
    with_lines_damaged,
    with_values_damaged,
)
from tests.fuzz.rounds import rounds

ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp850", "mac_roman"),
]
YAML = """\
format: 1
cards:
  orco: {name: {it: Orco, en: Ogre}, kind: normal, attack: 4, defence: 3, aggression: 2}
  maesta:
    nome: Maestà
    tipo: speciale
    attacco: 6
    testo: "se viene distrutto: pesca 1 profezia"
  no: {kind: prophecy, text: annul, flavour: No!}
"""
ODD_IN_XML = [
    *(b"", b"0", b"-1", b"2", b"200", b"9999", b"4294967295", b"4294967296", b"9" * 25, b"1e400"),
    *(b"NaN", b"A0", b"A1", b"GR10000", b"XFD1048576", b"B9:A1", b"A1:XFD1048576", b"A1:ZZZZZZZ9"),
    *(b"s", b"e", b"d", b"b", b"str", b"inlineStr", b"date", b"time", b"&#0;", b"_xD800_", b".."),
]
ODD_ATTRIBUTES = [
    *(b"r", b"t", b"s", b"ref", b"si", b"count", b"text:c", b"office:value", b"office:date-value"),
    *(b"table:number-columns-repeated", b"table:number-rows-repeated"),
    b"table:number-rows-spanned",
]


@cache
def workbooks():
    def with_more(book):
        book["Carte"].merge_cells("F3:F4")
        book["Carte"]["H2"], book["Carte"]["H3"] = "=C2+D2", 45_000
        book["Carte"]["H3"].number_format = "dd/mm/yyyy"

    return xlsx(with_more, Carte=ROWS, Note=[["x"]]), card_template("it"), ods(), MERGED_ODS


def damaged_rows(chance):
    rows = [list(row) for row in ROWS]
    for _ in range(chance.choice((1, 1, 3))):
        row = chance.choice(rows + rows[1:])
        at, odd = chance.randint(0, len(row)), chance.choice(ODD_TEXTS)
        row[at : at + (chance.random() < 0.9)] = [odd] if chance.random() < 0.9 else []
        if chance.random() < 0.1:
            rows.insert(chance.randint(0, len(rows)), list(row))
    return rows


def text_sheet(chance):
    rows = chance.choice((ROWS, damaged_rows(chance)))
    text = csv_text(rows, chance.choice(";,\t|")).replace("\n", chance.choice(("\n", "\r\n", "\r")))
    content = text.encode(chance.choice(ENCODINGS), errors="replace")
    return with_bytes_damaged(content, chance) if rows is ROWS else content


def odd_cells(chance):
    rows = [[re.sub("[\0\x1b]", "", str(cell)) for cell in row] for row in damaged_rows(chance)]
    return ods(rows) if chance.random() < 0.7 else xlsx(Carte=rows)


def damaged_zip(chance):
    content = bytearray(chance.choice(workbooks()))
    if chance.random() < 0.5:
        return with_bytes_damaged(content, chance)
    header = chance.choice([found.start() for found in re.finditer(b"PK[\1\3\5]", content)])
    content[min(header + chance.randrange(4, 50), len(content) - 1)] = chance.randrange(256)
    return bytes(content)


def damaged_xml(chance):
    with ZipFile(io.BytesIO(chance.choice(workbooks()))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    weights = [8 if re.search("sheet1|content.xml", name) else 1 for name in parts]
    for name in chance.choices(list(parts), weights, k=chance.choice((1, 1, 2, 4))):
        parts[name] = _with_markup_damaged(parts[name], chance)
    if chance.random() < 0.05:
        del parts[chance.choice(list(parts))]
    return zipped(parts)


def _with_markup_damaged(xml, chance):
    """Mostly well-formed still, so that it gets past the survey and reaches calamine."""
    odd = chance.choice(ODD_IN_XML)
    attribute = b' %s="%s"' % (chance.choice(ODD_ATTRIBUTES), odd)
    element = rb"<([\w:-]+)\b[^<>]*(?<!/)>.*?</\1>|<[^<>]*/>"
    pattern, change = chance.choice(
        [
            (rb'(?<==")[^"]*', lambda _: odd),
            (rb"(?<=>)[^<]+", lambda _: odd),
            (rb"<[\w:-]+", lambda tag: tag + attribute),
            (rb' [\w:-]+="[^"]*"', lambda _: b""),
            (element, lambda _: b""),
            (element, lambda found: found * 2),
            (element, lambda found: found.replace(b">", b">" + found, 1)),
            (rb"<[^<]*", lambda found: with_bytes_damaged(found, chance)),
        ]
    )
    found = re.compile(pattern).search(xml, chance.randint(0, len(xml)))
    return xml[: found.start()] + change(found[0]) + xml[found.end() :] if found else xml


def yaml_list(chance):
    match chance.randrange(3):
        case 0:
            return with_bytes_damaged(YAML.encode(chance.choice(ENCODINGS)), chance)
        case 1:
            return with_lines_damaged(YAML, chance).encode()
    data = Document.parse(YAML.encode(), "carte").data
    return json.dumps(with_values_damaged(chance.choice((data, data["cards"])), chance)).encode()


def as_listed(cards):
    return [(c.name, c.kind, c.attack, c.defence, c.aggression) for c in cards.designs.values()]


def show(cards):
    assert cards.designs.keys() == cards.rows.keys() >= cards.faults.keys()
    for card in cards.designs.values():
        assert card.id and card.name.it and card.name.en
        assert card.understood == (card.id not in cards.faults)
        check_sendable(card_spec(card).written())
        for lang in LANGUAGES:
            check_sendable(wire(entry_view(no_club(), card, None, lang)))


def read(content):
    return read_card_list(content, "carte")


@pytest.mark.parametrize(
    ("make", "count"),
    [(text_sheet, 150), (odd_cells, 40), (damaged_zip, 80), (damaged_xml, 150), (yaml_list, 80)],
)
def test_a_damaged_list_is_shown_or_explained(make, count):
    check_outcomes(make.__name__, rounds(count), make, read, show)


def test_a_list_that_was_read_comes_back_the_same_from_its_download():
    def download(cards):
        assert as_listed(read(card_sheet(cards.designs, "it"))) == as_listed(cards)

    check_outcomes("download", rounds(40), text_sheet, read, download)
