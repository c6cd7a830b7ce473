import re
import shutil

import pytest
from msgspec import Struct, structs

from lifitutor._game.assumptions import ASSUMPTIONS
from lifitutor._game.phases import Phase
from lifitutor._game.readings import READINGS
from lifitutor._game.rules import RULES
from lifitutor._rulebook import Rule, rulebook
from lifitutor._rulebook.loading import DATA, Rulebook
from lifitutor._words import LANGUAGES, Text

NUMBERS = list(RULES)
PARTS = ("rules", "chapters", "glossary", "readings", "assumptions", "assumption_groups")
in_each_language = pytest.mark.parametrize("lang", LANGUAGES)


def texts_in(value):
    if isinstance(value, Text):
        return [value]
    if isinstance(value, Rule):
        value = structs.replace(value, questions=None)  # these are as people type them
    if isinstance(value, Struct):
        value = structs.astuple(value)
    if isinstance(value, dict):
        value = tuple(value.values())
    return [text for part in value for text in texts_in(part)] if isinstance(value, tuple) else []


def every_text():
    return texts_in(tuple(getattr(rulebook(), part) for part in PARTS))


def rulebook_with(tmp_path, file, old, new):
    path = shutil.copytree(DATA, tmp_path / "data") / file
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    return Rulebook(tmp_path / "data")


def test_the_rulebook_is_read_once():
    assert rulebook() is rulebook()


def test_all_the_rules_are_there_in_order_under_their_own_numbers():
    rules = rulebook().rules
    assert list(rules) == [rule.number for rule in rules.values()] == NUMBERS


def test_everything_is_said_in_both_languages():
    texts = every_text()
    assert len(texts) > 400
    assert [text for text in texts if not text.it or not text.en or text.it == text.en] == []


@in_each_language
def test_no_text_has_stray_spaces_or_straight_quotes(lang):
    untidy = re.compile(r"""^\s|\s$|\s\s|\n|['"]""")
    assert [text[lang] for text in every_text() if untidy.search(text[lang])] == []


@in_each_language
def test_a_rule_has_a_short_title_and_at_most_three_sentences(lang):
    for rule in rulebook().rules.values():
        assert 2 <= len(rule.title[lang].split()) <= 6, rule.number
        assert 1 <= rule.text[lang].count(".") <= 3, rule.number


def test_each_rule_is_in_exactly_one_chapter_and_no_chapter_is_empty():
    groups = rulebook().chapters
    assert sorted(number for group in groups for number in group.rules) == NUMBERS
    assert all(group.rules for group in groups)


@pytest.mark.parametrize(
    ("place", "order"),
    [("", [24, 38, 9]), (", place: 3", [24, 9, 38]), (", place: 0", [9, 24, 38])],
)
def test_a_chapter_goes_by_place_and_then_by_number(tmp_path, place, order):
    book = rulebook_with(tmp_path, "rules/09.yaml", "id: turn, place: 1", f"id: turn{place}")
    assert [rule for rule in book.chapters[0].rules if rule in order] == order


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("id: specials, place: 1", "id: bored", "chapters.yaml has no `bored`"),
        ("phases:", "fases:", "unknown field `fases`"),
        ("related: [", "related: [999, ", "`related` has 999, not a rule"),
    ],
)
def test_a_slip_in_a_rules_file_is_told_with_the_files_name(tmp_path, old, new, told):
    book = rulebook_with(tmp_path, "rules/01.yaml", old, new)
    with pytest.raises(ValueError, match=f"01.yaml: .*{told}"):
        assert book.rules and book.chapters


def test_every_phase_has_rules_and_a_rule_lists_its_phases_in_turn_order():
    rules = rulebook().rules.values()
    assert {phase for rule in rules for phase in rule.phases} == set(Phase)
    for rule in rules:
        assert rule.phases == tuple(phase for phase in Phase if phase in rule.phases)


def test_every_rule_links_to_others_that_link_back():
    rules = rulebook().rules
    for number, rule in rules.items():
        assert rule.related and number not in rule.related
        assert all(number in rules[other].related for other in rule.related)


def test_the_readings_are_the_games_with_the_same_options_in_the_same_order():
    worded = [(text.id, tuple(text.options)) for text in rulebook().readings.values()]
    assert worded == [(reading.id, reading.options) for reading in READINGS.values()]


@in_each_language
def test_a_readings_options_are_distinct_phrases_that_fit_inside_a_sentence(lang):
    for reading in rulebook().readings.values():
        phrases = [option[lang] for option in reading.options.values()]
        assert len(set(phrases)) == len(phrases)
        assert all(phrase[0].islower() and not phrase.endswith(".") for phrase in phrases)


def test_the_assumptions_are_the_games_in_the_same_order():
    assert tuple(rulebook().assumptions) == ASSUMPTIONS


def test_every_assumption_is_in_a_group_and_no_group_is_empty():
    book = rulebook()
    assert {entry.group for entry in book.assumptions.values()} == set(book.assumption_groups)


@in_each_language
def test_every_reading_and_assumption_puts_a_question_to_the_club(lang):
    book = rulebook()
    for entry in [*book.readings.values(), *book.assumptions.values()]:
        assert entry.question[lang].endswith("?"), entry.id


def test_terms_and_assumptions_link_only_to_rules_that_exist():
    book = rulebook()
    for entry in [*book.glossary.values(), *book.assumptions.values()]:
        assert set(entry.rules) <= set(NUMBERS), entry.id


def test_whatever_a_term_assumes_is_linked_to_the_assumptions_behind_it():
    for term in rulebook().glossary.values():
        assert (term.assumed is not None) == bool(term.assumptions), term.id
        assert set(term.assumptions) <= set(ASSUMPTIONS), term.id
