"""What a spreadsheet shows its author, and its cells do not say."""

import io

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.styles import Font

from lifitutor._files.card_lists import read_card_list

CHANGES = {
    "comments attached": lambda sheet: setattr(sheet["C2"], "comment", Comment("Errata", "A")),
    "hidden rows": lambda sheet: setattr(sheet.row_dimensions[2], "hidden", True),
    "struck through": lambda sheet: setattr(sheet["A2"], "font", Font(strike=True)),
}


def notices_after(change):
    book, file = Workbook(), io.BytesIO()
    book.active.append(["nome", "tipo", "testo"])
    book.active.append(["Saetta", "profezia", "distruggi 1 mercenario"])
    change(book.active)
    book.save(file)
    cards = read_card_list(file.getvalue(), "carte.xlsx")
    assert list(cards.designs) == ["saetta"]
    return [notice.say("en") for notice in cards.notices("carte.xlsx")]


@pytest.mark.parametrize("what", CHANGES)
def test_it_is_named(what):
    [notice] = notices_after(CHANGES[what])
    assert what in notice


def test_an_empty_hidden_row_and_a_font_that_is_not_struck_are_not():
    assert notices_after(lambda sheet: setattr(sheet.row_dimensions[5], "hidden", True)) == []
    assert notices_after(lambda sheet: setattr(sheet["A2"], "font", Font(strike=False))) == []


def test_a_cost_in_words_is_asked_about_and_flavour_is_no_loss():
    listed = "nome;tipo;testo;{}\nSaetta;profezia;distruggi 1 mercenario;{}"
    costly = read_card_list(listed.format("Costo", "1 sacrificio").encode(), "c.csv")
    assert costly.findings.open_questions
    flavoured = read_card_list(
        listed.format("Ambientazione", "Un lampo nel buio").encode(), "c.csv"
    )
    assert flavoured.ignored and flavoured.summary.key == "list-summary"
