"""The card list among the other files of a club's folder."""

from base64 import b64encode

import pytest
from typer.testing import CliRunner

from lifitutor._cli import app
from lifitutor._club.creation import create_club
from lifitutor._club.new_list import put_list
from lifitutor._club.store import Store
from lifitutor._words import ExplainedError
from tests.club.judges import Member
from tests.clubs import CARDS, TestClub, read_club
from tests.files.sheets import ROWS, xlsx

MEMBERS = b"nome;cognome;email\nAnna;Rossi;anna@example.org\n"
OTHERS = [
    ("soci.csv", MEMBERS),
    ("elenco.csv", b"Nome;Tipo;Anni;Tessera\nAnna;normale;34;12\n"),
    ("spese.csv", b"nome,tipo,descrizione\nDadi,materiale,Due dozzine di dadi nuovi\n"),
    ("nuovi.csv", b"nome;tipo\n"),
    ("vuoto.csv", b""),
    ("torneo.xlsx", xlsx(Punti=[["Giocatore", "Punti"], ["Anna", 3]])),
    ("soci.xls", b"\xd0\xcf\x11\xe0"),
    ("soci.xlsx", b"\xd0\xcf\x11\xe0"),
]
DOUBTFUL = (
    "nome;tipo;attacco;difesa;Dettagli\nLupo;normale;2;2;se viene distrutto: pesca 1 profezia"
)


def notices(folder):
    return [notice.say("en") for notice in read_club(folder).notices]


@pytest.mark.parametrize(("name", "content"), OTHERS, ids=[name for name, _ in OTHERS])
def test_a_file_that_is_no_card_list_is_named_and_left_alone(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    create_club(tmp_path, None, "it")
    assert (tmp_path / "carte.xlsx").exists()
    (notice,) = notices(tmp_path)
    assert f"{name}: This does not look like a card list" in notice
    put_list(tmp_path, name.replace(".xlsx", ".csv"), CARDS.encode(), {})
    assert (tmp_path / name).read_bytes() == content
    assert (len(read_club(tmp_path).cards), notices(tmp_path)) == (5, [notice])


def test_a_new_list_does_not_take_the_name_of_another_file(tmp_path):
    folder = TestClub(tmp_path, cards=CARDS).folder
    (folder / "mazzo.xlsx").write_bytes(members := xlsx(Soci=[["nome", "cognome"], ["A", "B"]]))
    put_list(folder, "nuove.xlsx", xlsx(Carte=ROWS), {})
    assert (folder / "mazzo.xlsx").read_bytes() == members
    assert list(read_club(folder).cards) == ["orco", "maesta", "no"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("soci.csv", "nome;tipo;attacco;difesa\nLupo;normale;due;2"),
        ("nuove.csv", "nome;attacco;difesa\nLupo;2;2"),
        ("nuove.csv", "Lupo;normale;2;2"),
        ("nuove.csv", "titolo,genere,parole\nSaetta,profezia,boh"),
        ("nuove.csv", "titolo;parole\nSaetta;distruggi 1 mercenario"),
        ("nuove.csv", 'nome;tipo;attacco;difesa\n"Lupo;normale;2;2'),
        ("carte.csv", "Lupo\nOrso"),
        ("nuove.xlsx", "PK\x03\x04"),
    ],
)
def test_a_card_list_with_a_mistake_is_not_set_aside(tmp_path, name, content):
    create_club(tmp_path, None, "en")
    (tmp_path / name).write_text(content, "utf-8")
    with pytest.raises(ExplainedError, match=name):
        read_club(tmp_path)


def test_commands_tell_the_notices_and_keep_their_output_clean(tmp_path):
    folder = TestClub(tmp_path, cards=DOUBTFUL).folder
    (folder / "soci.csv").write_bytes(MEMBERS)
    for command in (["ask", "13"], ["run", "13"], ["cards", str(folder / "mazzo.csv")]):
        result = CliRunner().invoke(
            app, [*command, "--json", "--lang", "en", "--club", str(folder)]
        )
        assert (result.exit_code, result.stdout[0]) == (0, "{")
        assert "soci.csv: This does not" in result.stderr
        assert "head the column “Text 1”" in result.stderr


def test_a_sheet_added_to_the_template_does_not_make_a_second_list(tmp_path):
    folder = TestClub(tmp_path, cards=CARDS).folder
    idea = [["nome", "testo"], ["Idea", "pesca 1 profezia"]]
    (folder / "carte.xlsx").write_bytes(xlsx(Carte=ROWS[:1], Idee=idea))
    assert len(read_club(folder).cards) == 5
    assert "carte.xlsx" in notices(folder)[0]


def test_a_confirmation_of_a_text_on_one_line_holds_for_the_same_text_on_two(tmp_path):
    folder = TestClub(tmp_path, cards='nome;tipo;testo\nBallo;profezia;"Balla\nuna polca"').folder
    Store(folder).confirm("ballo", "Balla una polca", "by hand")
    assert read_club(folder).cards["ballo"].abilities


@pytest.mark.parametrize("is_rules", [True, False])
def test_an_answer_on_the_upload_page_holds_when_the_folder_is_read_again(tmp_path, is_rules):
    club = TestClub(tmp_path)
    judge = Member(club, "page=import").signed_in(club.passphrase)
    view = judge.tap("upload", name="a.csv", content=b64encode(DOUBTFUL.encode()).decode())
    while view.get("reading"):
        view = judge.tap("read_on")
    assert not judge.tap("adopt").get("done")
    judge.visit.tap(view["preview"]["questions"][0]["answers"][not is_rules]["tap"])
    assert judge.tap("adopt")["done"]
    assert bool(read_club(club.folder).cards["lupo"].abilities) is is_rules
    assert [("Column ignored" in each) for each in notices(club.folder)] == [True] * (not is_rules)
