"""Cards as a club prints them are read whole, or not at all."""

import pytest

from lifitutor._game.abilities import Kind
from lifitutor._wording import (
    WordingError,
    check_fits,
    likely_conditions,
    read_wording,
    write_wording,
)
from lifitutor._words import LANGUAGES
from tests.game.printed_cards import cards


@pytest.mark.parametrize(("printed", "usual"), cards(" => "))
def test_a_printed_card_is_written_back_in_the_usual_words(printed, usual):
    abilities = read_wording(printed)
    assert write_wording(abilities, "en") == usual
    assert read_wording(write_wording(abilities, "it")) == abilities


@pytest.mark.parametrize(("printed", "word"), cards(" !! "))
def test_a_card_that_cannot_be_followed_is_never_approximated(printed, word):
    with pytest.raises(WordingError) as caught:
        read_wording(printed)
    assert caught.value.word == word
    assert all(word in caught.value.say(lang) for lang in LANGUAGES)


@pytest.mark.parametrize(
    ("printed", "likely"),
    [
        (
            "IN QUALSIASI MOMENTO SCARTA UNA CARTA PER RUBARE UN LIFO",
            "any time, discard 1: by hand",
        ),
        ("When it is summoned, you may swap two mercenaries", "if summoned: by hand"),
        ("OGNI TURNO TUO GUARDA LA MANO AVVERSARIA", "each of your turns: by hand"),
        ("SCARTA UNA CARTA E LANCIA UNA MONETA", "by hand"),
        ("SCARTA 500 PER VINCERE", "by hand"),
        ("LANCIA UNA MONETA", "by hand"),
        ("", "by hand"),
        pytest.param("sempre, " * 25, "always: by hand", id="repeated"),
        pytest.param("ﷺ" * 200, "by hand", id="ligatures"),
    ],
)
def test_the_conditions_at_the_start_of_such_a_card_can_still_be_read(printed, likely):
    assert write_wording([likely_conditions(printed)], "en") == likely


def test_a_prophecy_wins_no_battle():
    with pytest.raises(WordingError) as caught:
        check_fits(read_wording("if it wins a battle: draw 1 card"), Kind.PROPHECY)
    assert caught.value.word == "if it wins a battle"
