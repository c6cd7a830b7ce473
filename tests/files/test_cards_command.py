import json

import pytest
from typer.testing import CliRunner

from lifitutor._cli import app
from lifitutor._files.card_template import card_template
from lifitutor._game.abilities import Kind
from lifitutor._wording import read_wording
from tests.files.sheets import NO, ROWS, csv_text, read

DANCE = ["[red]Ballo\x9b2J", "profezia", "", "", "", "Balla una polca"]


@pytest.fixture
def cards(tmp_path):
    def run(rows, *options):
        path = tmp_path / "carte.csv"
        path.write_text(csv_text(rows), "utf-8")
        return CliRunner().invoke(app, ["cards", str(path), *options], catch_exceptions=False)

    return run


def test_people_see_how_each_text_is_understood_and_the_word_at_fault(cards):
    result = cards([*ROWS, DANCE], "--lang", "en")
    assert result.exit_code == 0
    assert f"{NO[5]}\n  understood as: destroy 1 mercenary, then draw 1 prophecy" in result.stdout
    assert "[red]Ballo\ufffd2J (row 5)" in result.stdout
    assert "“Balla”" in result.stdout
    assert result.stdout.endswith("4 cards read; 1 cannot be followed whole.\n")


def test_json_has_english_texts_and_keeps_the_printed_one_that_is_not_understood(cards):
    printed = cards([*ROWS, ["Ballo", *DANCE[1:]]], "--json", "--lang", "it").stdout
    found = json.loads(printed)["cards"]
    assert [(card["text"], card["understood"]) for card in found.values()] == [
        ("", True),
        ("if destroyed: draw 1 prophecy", True),
        ("destroy 1 mercenary, then draw 1 prophecy", True),
        ("Balla una polca", False),
    ]
    assert [found["orco"][key] for key in ("kind", "attack", "defence")] == ["normal", 4, 3]
    assert list(read(printed).designs) == list(found)


def test_a_list_that_cannot_be_read_exits_with_2_and_names_the_row(cards):
    result = cards([*ROWS, NO], "--json", "--lang", "it")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "carte.csv, riga 5: C’è già una carta che si chiama «No» (riga 4)." in result.stderr


def test_the_templates_examples_are_left_out_as_in_a_club_folder(cards, tmp_path):
    rows = [*ROWS, ["Lanciere (esempio)", "normale", 4, 3, 1, ""]]
    assert list(json.loads(cards(rows, "--json").stdout)["cards"]) == ["orco", "maesta", "no"]
    told = cards(rows, "--lang", "en").stdout
    assert "1 example row of the template was ignored.\n3 cards read" in told
    (template := tmp_path / "cards.xlsx").write_bytes(card_template("en"))
    told = CliRunner().invoke(app, ["cards", str(template), "--lang", "en"]).stdout
    assert "4 example rows of the template were ignored.\nThis file holds only" in told


def test_json_says_what_stopped_each_text_and_what_an_ambiguous_one_could_mean(cards):
    taxman = "Ogni volta che l'avversario evoca un mercenario, scarta una carta."
    rows = [["Refuso", *DANCE[1:5], "Distrugi un mercenario"], ["Dazio", *DANCE[1:5], taxman]]
    printed = cards([*ROWS, *rows], "--json").stdout
    slip, ambiguous = json.loads(printed)["faults"].values()
    assert (slip["words"], slip["suggestion"], slip["meanings"]) == ("Distrugi", "distruggi", [])
    first, second = (read_wording(each, Kind.PROPHECY) for each in ambiguous["meanings"])
    assert first != second
    assert list(read(printed).faults) == ["refuso", "dazio"]
