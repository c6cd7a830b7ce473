import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lifitutor._rulebook import rulebook, split_terms
from lifitutor._words import LANGUAGES


def marked(text, lang):
    return [(piece, term) for piece, term in split_terms(text, lang) if term]


def test_a_sentence_is_cut_around_its_terms():
    assert split_terms("Red lays a trap by the tower.", "en") == [
        ("Red lays a ", None),
        ("trap", "trap"),
        (" by the ", None),
        ("tower", "tower"),
        (".", None),
    ]


def test_a_sentence_with_no_terms_stays_whole_and_an_empty_one_has_no_pieces():
    assert split_terms("Tocca al Blu.", "it") == [("Tocca al Blu.", None)]
    assert split_terms("", "it") == []


def test_the_longest_form_wins():
    assert marked("Un mercenario speciale", "it") == [("mercenario speciale", "special_mercenary")]
    assert marked("Use Block Attack", "en") == [("Block Attack", "block_lifi")]


def test_only_whole_words_match():
    assert marked("A powerful strap, engraved", "en") == []
    assert marked("Il torrente è tombale", "it") == []


def test_case_is_ignored_and_kept():
    assert marked("AGGRESSIVITÀ!", "it") == [("AGGRESSIVITÀ", "aggression")]


@pytest.mark.parametrize("apostrophe", ["'", "’"])
def test_a_term_is_found_after_an_apostrophe(apostrophe):
    assert marked(f"l{apostrophe}evocazione", "it") == [("evocazione", "summon")]


def test_a_term_is_found_across_a_line_break():
    assert marked("a special\n  square", "en") == [("special\n  square", "special_square")]


def test_a_term_is_marked_only_the_first_time_whatever_its_form():
    assert marked("One trap, two traps, one trap", "en") == [("trap", "trap")]


def test_a_repeated_long_term_is_not_mistaken_for_a_short_one_inside_it():
    assert marked("the lifi table, the lifi table", "en") == [("lifi table", "lifi_table")]


def test_everyday_words_are_not_taken_for_terms():
    assert marked("Go back and keep reading, then copy the link and draw.", "en") == []
    assert marked("Torna indietro: la pesca è un caso speciale.", "it") == []


def test_each_language_has_its_own_forms():
    assert marked("tower", "it") == marked("torre", "en") == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_term_has_forms_and_each_form_opens_that_term(lang):
    for term in rulebook().glossary.values():
        assert term.forms[lang], term.id
        for form in term.forms[lang]:
            assert split_terms(form, lang) == [(form, term.id)]


# The dotted İ and the long ſ match i and s when case is ignored, yet lower-case differently.
WORDS = st.sampled_from(["lifi", "LİFİ", "trapſ", " table", "torre", "mercenario", " ", "’", "\n"])


@settings(derandomize=True, deadline=None)
@given(st.lists(WORDS | st.text(max_size=5)).map("".join), st.sampled_from(LANGUAGES))
def test_the_pieces_of_any_text_join_back_to_it(text, lang):
    pieces = [piece for piece, _ in split_terms(text, lang)]
    assert "".join(pieces) == text
    assert all(pieces)
