"""Cards as a club prints them are read whole, or not at all."""

import pytest

from lifitutor._game.abilities import Kind
from lifitutor._wording import (
    AmbiguousError,
    WordingError,
    check_fits,
    likely_conditions,
    read_wording,
    write_wording,
)
from lifitutor._wording.errors import LONGEST_QUOTE
from lifitutor._wording.first_release import is_old
from lifitutor._words import LANGUAGES
from tests.game.printed_cards import cards, kind_for


@pytest.mark.parametrize(("printed", "usual"), cards(" => "))
def test_a_printed_card_means_what_its_plain_wording_does(printed, usual):
    kind = kind_for(usual)
    abilities = read_wording(printed, kind)
    assert abilities == read_wording(usual, kind)
    for lang in LANGUAGES:
        assert read_wording(write_wording(abilities, lang), kind) == abilities
    if all(map(is_old, abilities)):  # programs have seen these words in `cards --json`
        assert write_wording(abilities, "en") == usual


@pytest.mark.parametrize(("printed", "meanings"), cards(" ?? "))
def test_a_card_that_can_mean_two_things_is_not_guessed(printed, meanings):
    with pytest.raises(AmbiguousError) as caught:
        read_wording(printed)
    assert set(caught.value.meanings) == set(map(read_wording, meanings.split(" || ")))


@pytest.mark.parametrize(("printed", "word"), cards(" !! "))
def test_a_card_that_cannot_be_followed_is_never_approximated(printed, word):
    with pytest.raises(WordingError) as caught:
        read_wording(printed)
    assert (caught.value.word or "…") == word
    for lang in LANGUAGES:
        assert (caught.value.word or "")[:LONGEST_QUOTE] in caught.value.say(lang)


def meaning_of(text):
    try:
        return read_wording(text)
    except WordingError:
        return None


@pytest.mark.parametrize(("printed", "wrong"), cards(" <> "))
def test_a_card_is_not_given_a_meaning_that_it_only_resembles(printed, wrong):
    meaning = meaning_of(printed)
    assert meaning is None or meaning != read_wording(wrong)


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
