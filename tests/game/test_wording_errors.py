"""A wording that cannot be followed gets the word at fault and the nearest thing understood."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lifitutor._game.abilities import Kind
from lifitutor._wording import WordingError, check_fits, read_wording, write_wording
from lifitutor._words import LANGUAGES
from tests.strategies import wordings

SEEDED = settings(derandomize=True, max_examples=100, deadline=None, database=None)


def fault_in(text):
    with pytest.raises(WordingError) as caught:
        read_wording(text)
    return caught.value


def assert_names(error, word, suggestion):
    assert (error.word, error.suggestion) == (word, suggestion)
    for lang in LANGUAGES:
        assert (word or "") in error.say(lang)
        assert suggestion in error.say(lang)


@pytest.mark.parametrize(
    ("text", "word", "suggestion"),
    [
        ("Destory 1 mercenary", "Destory", "destroy"),
        ("annul. draw 1 profecy", "profecy", "prophecy"),
        ("distrugi 1 mercenrio", "distrugi", "distruggi"),
        ("anulla", "anulla", "annulla"),
        ("anul", "anul", "annul"),
        ("any tme: annul", "tme", "any time"),
        ("ogni turno tou: annulla", "tou", "ogni turno tuo"),
        ("l’aversario scarta 1", "l’aversario", "l'avversario"),
        ("annul, the draw 1 prophecy", "the", "then"),
    ],
)
def test_a_misspelt_word_gets_its_spelling_in_the_language_of_the_text(text, word, suggestion):
    assert_names(fault_in(text), word, suggestion)


@pytest.mark.parametrize(
    ("text", "word", "suggestion"),
    [
        ("kill 1 mercenary", "kill", "destroy"),
        ("distruggi 1 drago", "drago", "mercenario"),
        ("destroy mercenary", "mercenary", "1 mercenary"),
        ("revive 1 enemy mercenary", "enemy", "revive 1 mercenary"),
        ("destroy 1. annul", ".", "mercenary"),
    ],
)
def test_a_word_out_of_place_gets_what_would_mend_the_sentence(text, word, suggestion):
    assert_names(fault_in(text), word, suggestion)


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [("destroy 1", "mercenary"), ("pesca.", "1"), ("any", "any time"), ("trap", ":")],
)
def test_a_text_that_stops_short_has_no_word_at_fault(text, suggestion):
    assert_names(fault_in(text), None, suggestion)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("trap", "each turn"),
        ("if summoned", "if destroyed"),
        ("any time", "this turn"),
        ("if discarded", "any time"),
        ("for 2 turns", "trap"),
        ("if destroyed", "for 2 turns"),
        ("any time", "Any Time"),
        ("trap", "trap"),
        ("discard 1", "discard 2"),
        ("for 1 turn", "for 2 turns"),
    ],
)
def test_of_two_conditions_that_cannot_go_together_the_second_is_at_fault(first, second):
    assert_names(fault_in(f"{first}, {second}: annul"), second, first)


def test_only_an_effect_that_holds_can_hold_always():
    error = fault_in("sempre: proteggi questo mercenario, poi pesca 1 profezia")
    assert_names(error, "pesca", "ogni turno tuo")


@pytest.mark.parametrize(
    ("text", "word", "suggestion"),
    [
        ("draw 0 prophecies", "0", "1"),
        ("destroy 100 mercenaries", "100", "99"),
        ("for 0 turns: annul", "0", "1"),
        ("give 1 mercenary -1 attack", "-1", "1"),
    ],
)
def test_numbers_go_from_1_to_99(text, word, suggestion):
    assert_names(fault_in(text), word, suggestion)


@pytest.mark.parametrize(
    ("text", "opposite"),
    [
        ("distruggi un mercenario non speciale", "distruggi un mercenario speciale"),
        ("un mercenario ottiene - 1 attacco", "un mercenario ottiene 1 attacco"),
    ],
)
def test_a_suggestion_never_just_drops_a_negation(text, opposite):
    assert read_wording(opposite)
    assert "mercenario" not in fault_in(text).suggestion


def test_a_suggestion_that_drops_a_mark_keeps_the_words_apart():
    assert fault_in("destroy 1 *mercenary").suggestion == "destroy 1 mercenary"


def test_only_a_kept_face_can_be_gained():
    assert_names(fault_in("ottieni 1 lifo salta turno"), "salta turno", "attacco")


@pytest.mark.parametrize(
    "text",
    ["a" * 10**6, "annul, " * 10**5, "discard " + "9" * 9000, "annul, " * 140 + "z" * 5000],
    ids=["one word", "many words", "a number", "a late fault"],
)
def test_a_very_long_text_gets_a_short_explanation(text):
    assert len(str(fault_in(text))) < 200


@pytest.mark.parametrize(
    "text",
    [f"destroy {'9' * 5000} * mercenaries", f"any{' ' * 5000}time, any time: annul"],
    ids=len,
)
def test_a_suggestion_that_repeats_a_very_long_text_is_cut_short(text):
    assert all(len(fault_in(text).say(lang)) < 500 for lang in LANGUAGES)


@SEEDED
@given(st.text())
def test_any_text_is_either_read_or_explained(text):
    try:
        abilities = read_wording(text)
    except WordingError as error:
        assert error.word is None or error.word in text
        assert all(error.suggestion in error.say(lang) for lang in LANGUAGES)
    else:
        assert read_wording(write_wording(abilities, "it")) == abilities


@pytest.mark.parametrize("kind", [Kind.NORMAL, Kind.SPECIAL])
@pytest.mark.parametrize(
    ("english", "italian"), [("trap", "trabocchetto"), ("for 2 turns", "per 2 turni")]
)
def test_a_mercenary_is_neither_a_trap_nor_a_lasting_card(kind, english, italian):
    with pytest.raises(WordingError) as caught:
        check_fits(read_wording(f"annul. {english}: draw 1 prophecy"), kind)
    assert caught.value.word == english
    assert italian in caught.value.say("it")


@pytest.mark.parametrize("kind", Kind)
@settings(SEEDED, max_examples=25)
@given(data=st.data())
def test_every_other_wording_fits(kind, data):
    assert check_fits(data.draw(wordings(kind)), kind) is None
