import json

import pytest

from lifitutor import parse_scenario
from lifitutor._club.creation import create_club
from lifitutor._files.documents import Document
from lifitutor._words import LANGUAGES
from tests.clubs import read_club

NAMES = [
    *("Club #1", "Club #1: i più forti", "#1 Club", "Club # 1", "Club #Roma", "C#", "!Viva noi"),
    *("007", "+39", "-0", "1.50", "1e3", "0x1F", "1_000", "12:30", "2026-01-02"),
    *("true", "FALSE", "no", "~", "Null"),
]


def data(text):
    return Document.parse(text.encode(), "test").data


def club_with(folder, settings, cards=None):
    (folder / "club.yaml").write_text(settings, "utf-8")
    if cards:
        (folder / "cards.yaml").write_text(cards, "utf-8")
    return read_club(folder)


@pytest.mark.parametrize("name", [*NAMES, "null"])
def test_a_club_and_its_cards_are_called_what_was_typed(tmp_path, name):
    settings = f"name: {name}  # nostro\ndecks:\n  blue: []\n  red:\n    - {name}\n"
    club = club_with(tmp_path, settings, f"x:\n  nome: {name}\n  tipo: normale\n")
    assert (club.name, club.cards["x"].name.it, club.box.decks[0]) == (name, name, ("x",))


@pytest.mark.parametrize("text", NAMES)
def test_a_scenarios_texts_stay_as_typed(text):
    scenario = parse_scenario(
        f"title: {text}\nstory:\n  en: {text}\nsteps:\n- end_turn: true #1\n  say: {text}"
    )
    assert [scenario.title.it, scenario.story.en, scenario.steps[0].say.it] == [text] * 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("name: Club # il nostro nome", {"name": "Club"}),
        ("name: Club #da cambiare poi", {"name": "Club"}),
        ("name: Club    #provvisorio", {"name": "Club"}),
        ("name: Club # 2 parole al massimo", {"name": "Club"}),
        ("name: Città #1 # non #2", {"name": "Città #1"}),
        ('name: "Club" #1', {"name": "Club"}),
        ("name: # da scegliere", {"name": None}),
        ("#1 nota\nopening_hand: 4 #5", {"opening_hand": 4}),
        ("text: annul #forte", {"text": "annul"}),
        ("text: distruggi la carta #3", {"text": "distruggi la carta #3"}),
        ("text: annulla #3", {"text": "annulla"}),
        ("red: [Carta #1, Carta #2] #3", {"red": ["Carta #1", "Carta #2"]}),
        ("Carta #1:\n  nome: Carta #1", {"Carta #1": {"nome": "Carta #1"}}),
        ("title: null\ntext: ~", {"title": None, "text": None}),
        (json.dumps({"name": None}), {"name": None}),
    ],
)
def test_a_comment_stays_a_comment_and_nothing_stays_nothing(text, expected):
    assert data(text) == expected


def test_a_note_after_a_card_in_a_deck_is_not_its_name(tmp_path):
    club = club_with(tmp_path, "decks:\n  red:\n    - Ogre #1\n  blue:\n    - Wolf #forte\n")
    assert club.box.decks == (("ogre",), ("wolf",))


def test_a_cards_id_keeps_its_zeros_and_a_number_loses_them():
    scenario = parse_scenario(
        "format: 01\ncards: {007: {kind: normal, attack: 03}, True: {kind: normal}}\n"
        "position: {red: {hand: [007, True]}}\nsteps: [{summon: 007}]"
    )
    assert [(card.id, card.attack) for card in scenario.start.red.hand] == [("007", 3), ("True", 0)]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", ["Club #1", "007", "~", 'L\'"Orso" \\ $name: # sì 🐺'])
def test_a_new_club_has_the_name_that_it_was_given(tmp_path, name, lang):
    create_club(tmp_path, name, lang)
    assert data((tmp_path / "club.yaml").read_text("utf-8")) == {"format": 1, "name": name}
    assert read_club(tmp_path).name == name
