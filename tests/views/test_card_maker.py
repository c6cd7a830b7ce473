"""Typing a card's wording on the bench."""

import pytest

from tests.judge.judging import Judge


def typed(text):
    return Judge().tap("Red’s hand", "Make up a card").type("Wording", text).field("Wording")


@pytest.mark.parametrize("text", ["any t", "any time", "annul. draw 2 m", "opponent summons at"])
def test_half_a_phrase_is_no_fault(text):
    field = typed(text)
    assert field["remark"].startswith("Not finished yet")
    assert not field["faulty"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("always: draw 1 prophecy", "cannot hold always"),
        ("draw 0 prophecies", "at least 1"),
        ("anul. draw 1 prophecy", "“anul” is not understood"),
    ],
)
def test_a_fault_is_told_even_though_the_text_could_go_on(text, fault):
    field = typed(text)
    assert field["completions"]
    assert field["faulty"]
    assert fault in field["remark"]


def test_half_a_word_that_looks_like_the_other_language_is_no_fault():
    judge = Judge(lang="it").tap("Mano del Rosso", "Inventa").type("Testo", "per 2 t")
    assert not judge.field("Testo")["faulty"]
