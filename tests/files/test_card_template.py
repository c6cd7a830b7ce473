import io

import pytest
from msgspec.structs import replace
from openpyxl import load_workbook

from lifitutor._files.bundled import BUNDLED
from lifitutor._files.card_template import card_sheet, card_template
from lifitutor._words import LANGUAGES
from tests.files.sheets import HEADER, csv_text, read


@pytest.mark.parametrize(("lang", "mark"), [("it", "(esempio)"), ("en", "(example)")])
def test_the_template_reads_as_cards_marked_as_examples(lang, mark):
    cards = read(card_template(lang))
    assert [design.name[lang].endswith(mark) for design in cards.designs.values()] == [True] * 4
    assert cards.faults == {}


def test_the_template_keeps_its_header_in_view_and_offers_the_kinds():
    book = load_workbook(io.BytesIO(card_template("it")))
    assert book.sheetnames == ["Carte", "Istruzioni"]
    assert book.active.freeze_panes == "B2"
    kinds = book.active.data_validations.dataValidation[0]
    assert (kinds.type, kinds.formula1) == ("list", '"normale,speciale,profezia"')


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_starter_cards_come_back_from_a_sheet_but_for_flavour_and_art(lang):
    designs = read((BUNDLED / "cards" / "cards.yaml").read_bytes()).designs
    plain = {key: replace(design, flavour=None, art=None) for key, design in designs.items()}
    assert read(card_sheet(designs.values(), lang)).designs == plain


@pytest.mark.parametrize("text", ["=1+1", "+2 attacco", "-1 difesa", "@tutti", "<b>x</b>", "#N/A"])
def test_what_looks_like_a_formula_or_markup_stays_text(text):
    designs = read(csv_text([HEADER, [text, "profezia", "", "", "", text]])).designs
    sheet = card_sheet(designs, "it")
    cells = load_workbook(io.BytesIO(sheet)).active
    assert [(cells[at].value, cells[at].data_type) for at in ("A2", "F2")] == [(text, "s")] * 2
    assert read(sheet).designs == designs
