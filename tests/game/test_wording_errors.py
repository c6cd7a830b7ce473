"""A wording that cannot be followed gets the words at fault, and a hint only at a near miss."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lifitutor._game.abilities import Kind
from lifitutor._wording import AmbiguousError, WordingError, check_fits, read_wording, write_wording
from lifitutor._words import LANGUAGES
from tests.strategies import wordings

SEEDED = settings(derandomize=True, max_examples=100, deadline=None, database=None)


def fault_in(text, kind=None):
    with pytest.raises(WordingError) as caught:
        read_wording(text, kind)
    return caught.value


def assert_names(error, word, suggestion=""):
    assert (error.word, error.suggestion) == (word, suggestion)
    for lang in LANGUAGES:
        assert (word or "") in error.say(lang)
        assert suggestion in error.say(lang)


@pytest.mark.parametrize(
    ("text", "word", "suggestion"),
    [
        ("Destory 1 mercenary", "Destory", "destroy"),
        ("annul. draw 1 prophcy", "prophcy", "prophecy"),
        ("distrugi 1 mercenrio", "distrugi", "distruggi"),
        ("anulla", "anulla", "annulla"),
        ("anul 1 power", "anul", "annul"),
        ("any tme: annul", "tme", "time"),
        ("ogni turno tou: annulla", "tou", "tuo"),
        ("l’aversario scarta 1", "l’aversario", "avversario"),
    ],
)
def test_a_misspelt_word_gets_its_spelling_in_the_language_of_the_text(text, word, suggestion):
    assert_names(fault_in(text), word, suggestion)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("tickle 1 mercenary", "tickle"),
        ("borrow a card", "borrow"),
        ("steal a kiss", "kiss"),
        ("distruggi 1 drago", "drago"),
        ("destroy 1 *mercenary", "*"),
        ("non distrugi un mercenario con i baffi", "distrugi"),
    ],
)
def test_a_word_that_is_no_near_miss_gets_no_hint(text, word):
    error = fault_in(text)
    assert_names(error, word)
    assert "?" not in error.say("en")


def test_stealing_a_card_is_not_taken_for_destroying_one():
    (ability,) = read_wording("steal a card", Kind.PROPHECY)
    assert [effect.verb for effect in ability.effects] == ["steal"]


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("Pesca una pizza, poi scarta una pizza", "Pesca una [pizza], poi scarta una pizza"),
        ("Pesca una carta. Scarta carta carta", "Pesca una carta. Scarta carta [carta]"),
        ("**Pesca** una <b>pizza</b>", "Pesca una [pizza]"),
        ("Draw a card (discard a card)", "Draw a card ([discard a card])"),
    ],
)
def test_the_words_at_fault_are_marked_where_they_stand(text, marked):
    text, start, end = fault_in(text).excerpt
    assert f"{text[:start]}[{text[start:end]}]{text[end:]}" == marked


@pytest.mark.parametrize("text", ["destroy", "distruggi un", "pesca.", "any", "trap"])
def test_a_text_that_stops_short_has_no_word_at_fault(text):
    assert_names(fault_in(text), None)


def test_the_tax_collector_does_not_say_who_discards():
    opening = "OGNI VOLTA CHE L'AVVERSARIO EVOCA UN MERCENARIO,"
    you, they = (
        read_wording(f"{opening} {who} UNA CARTA PROFEZIA.", Kind.NORMAL)
        for who in ("SCARTI", "L'AVVERSARIO SCARTA")
    )
    error = fault_in(f"{opening} SCARTA UNA CARTA PROFEZIA.", Kind.NORMAL)
    assert isinstance(error, AmbiguousError)
    assert you != they
    assert sorted(error.meanings, key=[you, they].index) == [you, they]
    assert "SCARTA" in error.excerpt.words
    for lang, meaning in product(LANGUAGES, error.meanings):
        assert write_wording(meaning, lang) in error.say(lang)
        assert read_wording(write_wording(meaning, lang), Kind.NORMAL) == meaning


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("trap", "each turn"),
        ("if summoned", "if destroyed"),
        ("any time", "Any Time"),
        ("trap", "trap"),
        ("for 1 turn", "for 2 turns"),
    ],
)
def test_of_two_conditions_of_one_sort_the_second_is_at_fault(first, second):
    assert_names(fault_in(f"{first}, {second}: annul"), second, first)


@pytest.mark.parametrize(
    "conditions",
    [
        ("any time", "this turn"),
        ("if discarded", "any time"),
        ("for 2 turns", "trap"),
        ("if destroyed", "for 2 turns"),
    ],
)
def test_conditions_that_cannot_go_together_are_refused(conditions):
    assert fault_in(f"{', '.join(conditions)}: annul").word in conditions


def test_only_an_effect_that_holds_can_hold_always():
    error = fault_in("sempre: proteggi questo mercenario, poi pesca 1 profezia")
    assert error.word == "sempre"
    assert "ogni turno tuo" in error.say("it")


@pytest.mark.parametrize("text", ["destroy 100 mercenaries", "for 100 turns: annul"])
def test_numbers_go_up_to_99(text):
    assert read_wording(text.replace("100", "99"))
    assert_names(fault_in(text), "100", "99")


@pytest.mark.parametrize("text", ["draw 0 prophecies", "destroy 0 traps", "for 0 turns: annul"])
def test_nothing_is_done_no_times(text):
    assert read_wording(text.replace("0", "2"))
    assert fault_in(text).word


@pytest.mark.parametrize(
    ("text", "opposite"),
    [
        ("distruggi un mercenario non speciale", "distruggi un mercenario speciale"),
        ("un mercenario ottiene - 1 attacco", "un mercenario ottiene 1 attacco"),
    ],
)
def test_a_negation_is_never_dropped(text, opposite):
    assert read_wording(text) != read_wording(opposite)


def test_only_a_kept_face_can_be_gained():
    assert "salta turno" in fault_in("ottieni 1 lifo salta turno").word


def test_a_wording_has_at_most_300_words_and_marks():
    longest = "draw 1 card. " * 75
    assert sum(len(ability.effects) for ability in read_wording(longest)) == 75
    assert fault_in(f"{longest} annul").key == "wording-too-long"


def test_a_wording_has_at_most_10000_characters():
    assert read_wording("annul".center(10_000, " "))
    assert fault_in("annul".center(10_001, " ")).key == "wording-too-long"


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
