import json
from datetime import date

import pytest

from lifitutor._game.abilities import Kind
from lifitutor._wording import read_wording
from tests.files.sheets import (
    HEADER,
    MERGED_ODS,
    NO,
    OGRE,
    ROWS,
    TITAN,
    csv_text,
    ods,
    read,
    refusal,
    xlsx,
)

CLEAN = csv_text()
YAML = f"""\
orco: {{name: Orco, kind: normal, attack: 4, defence: 3, aggression: 2}}
maesta: {{nome: Maestà, tipo: Speciale, attacco: 6, difesa: 6, testo: "{TITAN[5]}"}}
no: {{name: No, kind: prophecy, text: "{NO[5]}"}}
"""


def hide_the_old_sheet(book):
    book["Old"].sheet_state = "hidden"


SAVED = {
    "commas": csv_text(separator=","),
    "tabs in UTF-16": csv_text(separator="\t").encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "cp1252": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "an old Mac": CLEAN.replace("\n", "\r").encode("mac_roman"),
    "Excel's CSV for MS-DOS": CLEAN.encode("cp850"),
    "UTF-8, with a line in cp1252": CLEAN.encode().replace("Maestà".encode(), b"Maest\xe0"),
    "a space after each separator": csv_text([[*row, "x"] for row in ROWS]).replace(";", "; "),
    "scientific notation": CLEAN.replace(";4;3;", ";4,00E+00;0.3E+01;"),
    "the text under Abilità": CLEAN.replace("testo", "Abilità"),
    "YAML with its accents apart": YAML.replace("à", "a\u0300"),
    "YAML with a format": "format: 1\n" + YAML,
    "a BOM and a sep line": "\ufeffsep=;\n" + CLEAN,
    "a title": "Le carte, per nome e tipo\n\n" + CLEAN,
    "empty rows and columns": csv_text([["", *row, ""] for each in ROWS for row in (each, [])]),
    "capitals": CLEAN.replace("aggressività", "AGGRESSIVITA'").replace("normale", "NORMALE"),
    "English": csv_text([["Name", "Kind", "Attack", "Defense", "Aggression", "Text"], *ROWS[1:]]),
    "another order": csv_text([row[::-1] for row in ROWS]),
    "other columns": csv_text([[*HEADER, "effetto"], *([*row, "x"] for row in ROWS[1:])]),
    "decimals": CLEAN.replace(";4;3;", ";4.0;3,0;"),
    "dashes": CLEAN.replace(";;;;", ";-;–;—;").replace(";2;", ";2;-"),
    "odd spaces": CLEAN.replace("pesca 1", "pesca\xa01").replace("Orco", " Orco\u200b\xa0"),
    "a line break in a cell": csv_text([*ROWS[:3], [*NO[:5], NO[5].replace(", ", ",\n")]]),
    "longer kinds": CLEAN.replace("normale", "Mercenario").replace("speciale", "merc. speciale"),
    "headings and totals": csv_text([*ROWS[:3], ["PROFEZIE"], HEADER, NO, ["Totale", "", 10]]),
    "xlsx": xlsx(Carte=ROWS),
    "the second sheet": xlsx(Copertina=[["Il circolo"]], Carte=[[], ["Carte"], *ROWS]),
    "a sheet for each suit": xlsx(M=ROWS[:3], P=[["nome", "tipo", "testo"], [*NO[:2], NO[5]]]),
    "a hidden sheet": xlsx(hide_the_old_sheet, Carte=ROWS, Old=ROWS),
    "ods": ods(),
    "YAML": YAML,
    "YAML from a chat": "```yaml\n" + YAML.replace(": ", ":\xa0") + "```\n",
    "CSV from a chat": f"```csv\n{CLEAN}```",
    "padding with zero bytes": CLEAN.replace("Orco", "Orco\0\0"),
    "YAML under cards": "format: 1\ncards:\n" + "".join(f"  {x}\n" for x in YAML.splitlines()),
}


def test_a_clean_list_gives_its_cards_with_their_rows_and_printed_texts():
    cards = read(CLEAN)
    assert cards.rows == {"orco": 2, "maesta": 3, "no": 4}
    ogre, titan, no = cards.designs.values()
    assert (ogre.kind, ogre.attack, ogre.defence, ogre.aggression) == (Kind.NORMAL, 4, 3, 2)
    assert (titan.name.it, titan.kind) == ("Maestà", Kind.SPECIAL)
    assert (no.name.en, no.printed, no.abilities) == ("No", NO[5], read_wording(NO[5]))
    assert cards.faults == {}


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize("name", ["carte.csv", "carte.xlsx", "carte.yaml"])
def test_a_file_as_people_save_it_gives_the_same_cards_whatever_it_is_called(how, name):
    assert read(SAVED[how], name).designs == read(CLEAN).designs


@pytest.mark.parametrize("text", ["pesca 1 profezia, poi balla", "trabocchetto: annulla"])
def test_a_text_that_cannot_be_followed_whole_is_kept_and_does_nothing(text):
    as_yaml = json.dumps({"orco": {"kind": "normal", "attack": 4, "text": text}})
    for cards in (read(csv_text([HEADER, [*OGRE[:5], text]])), read(as_yaml)):
        ogre = cards.designs["orco"]
        assert (ogre.understood, ogre.abilities, ogre.printed, ogre.attack) == (False, (), text, 4)
        assert list(cards.faults) == ["orco"]


def test_a_cell_merged_down_several_rows_counts_on_each():
    rows = [HEADER, TITAN, ["Gemello", "", 6, 6, 0, ""]]
    merged = xlsx(lambda book: [book["C"].merge_cells(at) for at in ("B2:B3", "F2:F3")], C=rows)
    for content in (merged, MERGED_ODS):
        twin = read(content).designs["gemello"]
        assert (twin.kind, twin.printed) == (Kind.SPECIAL, TITAN[5])


@pytest.mark.parametrize("name", ["«SÌ»", "“PERCHÉ” più", "Wait…", "Sun—Moon"])
def test_windows_punctuation_is_not_taken_for_another_encoding(name):
    (card,) = read(f"name;kind;text\n{name};prophecy;annul".encode("cp1252")).designs.values()
    assert card.name.it == name


def test_cards_may_have_the_ids_format_and_cards():
    listed = "format: {kind: prophecy}\ncards: {tipo: profezia}"
    assert list(read(listed).designs) == ["format", "cards"]


@pytest.mark.parametrize("save", [csv_text, ods, lambda rows: xlsx(Carte=rows)])
@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (["ORCO", *OGRE[1:]], "list-name-twice"),
        (["Orco!", *OGRE[1:]], "list-id-twice"),
        (["", *OGRE[1:]], "list-no-name"),
        (["Elfo", "", 1, 1], "list-no-kind"),
        (["Elfo", "eroe", 1, 1], "list-unknown-kind"),
        (["Elfo", "normale", "", 1], "list-no-number"),
        (["Elfo", "normale", "2,5", 1], "list-not-whole"),
        (["Elfo", "normale", "1.000", 1], "list-not-whole"),
        (["Elfo", "normale", "1.25E+01", 1], "list-not-whole"),
        (["Elfo", "normale", -1, 1], "list-not-whole"),
        (["Elfo", "normale", "04-apr", 1], "list-date"),
        (["Elfo", "profezia", 3, 1], "list-prophecy-number"),
    ],
)
def test_a_doubtful_card_is_refused_with_its_row(save, row, cause):
    assert refusal(save([["Carte"], [], HEADER, OGRE, row])) == (cause, 5)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (csv_text([[*HEADER, "Attack"], OGRE]), ("list-column-twice", 1)),
        ("nome;attacco;difesa\nOrco;1;1", ("list-column-missing", 1)),
        ("nome;tipo;parole\nNo;profezia;annulla", ("list-column-missing", 1)),
        (csv_text(separator=",").replace('"', ""), ("list-row-too-long", 4)),
        (f"nome,tipo,testo,note\nNo,profezia,{NO[5]}", ("list-row-too-long", 2)),
        ("format: 2\ncards:\n  orco: {kind: normal}", ("file-format", 1)),
        ("format: 2\ndecks: []", ("file-format", 1)),
        ("cards:\n  orco: {kind: normal}\nelfo: {kind: normal}", ("list-card-outside", 3)),
        ("orco: {kind: normal, name: ' '}", ("list-no-name", 1)),
        (CLEAN.replace("Maestà", '"Maestà'), ("list-open-quote", 3)),
        (xlsx(C=[HEADER, ["Elfo", "normale", date(2026, 4, 4), 1]]), ("list-date", 2)),
        (xlsx(C=[HEADER, OGRE, [*NO[:5], "#NAME?"]]), ("list-uncomputed", 3)),
        (xlsx(C=[HEADER, [*OGRE[:4], "=1+1"]]), ("list-uncomputed", 2)),
        (YAML + "elfo: {kind: normal, atack: 1}", ("file-unknown-key", 4)),
        (YAML + "elfo: {kind: normal, name: Orco}", ("list-name-twice", 4)),
        (csv_text(ROWS[1:]), ("list-no-header", None)),
        (csv_text([HEADER]), ("list-no-cards", None)),
        (xlsx(C=ROWS)[:900], ("list-damaged", None)),
        (b"%PDF-1.7", ("list-other-format", None)),
        (b"", ("file-empty", None)),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_a_file_that_cannot_be_trusted_is_refused_with_the_cause(content, expected):
    assert refusal(content) == expected
