"""The prose of a script, with other names and squares."""

import re

import pytest

from lifitutor._files.game_set import starter_designs, starter_setup
from lifitutor._game.game import Game
from lifitutor._game.values import replace
from lifitutor._learn.recasting.casting import Casting
from lifitutor._learn.recasting.notes import notes
from lifitutor._learn.recasting.retelling import retold, squares_named
from lifitutor._learn.recasting.template import prose_in, template
from lifitutor._scenario.lessons import SCENARIOS
from lifitutor._words import Text

FILES = [path for folder in ("", "predict", "do") for path in (SCENARIOS / folder).glob("*.yaml")]


def said(text, card_id, name):
    ours = starter_designs()
    casting = Casting(((card_id, replace(ours[card_id], name=Text(name, name))),))
    return retold(Text(text, text), ours, casting)


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Mozzo", "Il Mozzo, del Mozzo, un Mozzo, il suo Mozzo"),
        ("Scheletro", "Lo Scheletro, dello Scheletro, uno Scheletro, il suo Scheletro"),
        ("Esattore", "L’Esattore, dell’Esattore, un Esattore, il suo Esattore"),
        ("GNOMO", "Lo GNOMO, dello GNOMO, uno GNOMO, il suo GNOMO"),
        ("Re dei ratti", "Il Re dei ratti, del Re dei ratti, un Re dei ratti, il suo Re dei ratti"),
    ],
)
def test_a_masculine_name_takes_its_own_article(name, told):
    assert said("L’Orco, dell’Orco, un Orco, il suo Orco", "ogre", name).it == told


@pytest.mark.parametrize("name", ["Strega", "Mano nera", "Amazzone", "Gemelli", "Fenice", r"\1 $"])
def test_any_other_name_follows_a_noun_that_the_sentence_agrees_with(name):
    assert said("L’Orco è distrutto", "ogre", name).it == f"Il mercenario {name} è distrutto"


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Pozzo", "Il Pozzo, nel Pozzo, una copia di Pozzo, la carta Pozzo"),
        ("Rovi", "La carta Rovi, nei Rovi, una copia di Rovi, la carta Rovi"),
    ],
)
def test_a_prophecy_takes_its_own_article(name, told):
    assert said("La Botola, nella Botola, una Botola, la carta Botola", "pit", name).it == told


def test_a_name_in_the_place_of_a_proper_name_gains_its_article():
    assert said("Pulcinella va. È di Pulcinella", "punch", "Oste").it == "L’Oste va. È dell’Oste"


def test_english_calls_nobody_he_who_may_not_be():
    assert said("He is the Ogre", "ogre", "Strega").en == "It is Strega"
    assert said("He is an Ogre", "ogre", "Mozzo").en == "He is a Mozzo"


def test_every_note_is_about_what_its_script_says():
    scripts = {script.name: script for script in (template(file, Game()) for file in FILES)}
    for name, note in notes().items():
        script = scripts[name]
        prose = " ".join(f"{text.it} {text.en}" for text in prose_in(script.data))
        assert [phrase for phrase in (*note.plain, *note.limit) if phrase not in prose] == []
        assert {*note.any_text, *note.whole_text, *note.numbers, *note.spare} <= script.cards.keys()


def test_both_languages_move_the_same_squares_and_no_other_number():
    board = starter_setup().board
    moved = Casting((), board, tuple((n, n + 100) for n in range(1, board.squares + 1)))
    for text in (text for file in FILES for text in template(file, Game()).prose):
        again, squares = retold(text, {}, moved), sorted(n + 100 for n in squares_named(text))
        for lang in ("it", "en"):
            assert sorted(map(int, re.findall(r"\b1[0-9][0-9]\b", again[lang]))) == squares, text
