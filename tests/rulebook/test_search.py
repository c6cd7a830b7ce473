import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lifitutor._files.documents import Document
from lifitutor._game.assumptions import ASSUMPTIONS
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.search import Answer, search
from lifitutor._rulebook.search.concepts import concepts
from lifitutor._rulebook.search.cues import cues
from lifitutor._rulebook.search.examples import NOTHING, example_questions, read_data
from lifitutor._rulebook.search.headlines import headline
from lifitutor._rulebook.search.numbers import rules_called
from lifitutor._words import LANGUAGES
from tests.rulebook.questions import (
    ASKING_FOR_MEANING,
    ASKING_FOR_RULES,
    BARE_QUANTITIES,
    OPEN_POINTS,
    QUANTITIES,
    RULE_NUMBERS,
    SUBJECTS_NAMED,
    UNSPOKEN,
    on_every_term,
)

TUNING = Path(__file__).parents[2] / "benchmarks" / "tuning_questions.yaml"
ON_RULES = [case for case in Document.read(TUNING).data if "rules" in case]
SUBJECTS = {*rulebook().rules, *ASSUMPTIONS, NOTHING}


def share_right(asked, places):
    found = [set(search(asked(case["q"])).rules[:places]) & set(case["rules"]) for case in ON_RULES]
    return sum(map(bool, found)) / len(found)


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("posso mettere una trappola sulla torre?", 13),
        ("trappola sotto il suo mercenario", 22),
        ("quante carte si tengono in mano", 24),
        ("quando butto le carte in eccesso", 38),
        ("quando parte ogni turno tuo", 36),
        ("quando parte ogni turno", 37),
        ("swap and summon, which comes first", 39),
        ("swap and draw, which comes first", 40),
        ("does a discarded prophecy activate", 5),
        ("discarded mercenary with an if destroyed power", 20),
        ("must I fight an enemy on my square", 6),
        ("lifi in a tower fight", 7),
        ("two mercenaries on one square", 8),
        ("annul or protect, what's the difference", 14),
        ("two of our powers clash", 21),
        ("can I annul an annul", 21),
        ("sacrifice a protected mercenary", 34),
        ("mischiare i cimiteri", 15),
        ("mischiare i mazzi", 16),
        ("casella speciale due volte", 3),
        ("annullare la casella speciale", 11),
    ],
)
def test_neighbouring_rules_are_told_apart(question, rule):
    answer = search(question)
    assert (answer.rules[0], answer.gaps) == (rule, ())


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("cimitero", 15),
        ("counter", 14),
        ("AGGRESSIVITA'", 23),
        ("dove metto un trabochetto", 13),
        ("qnte carte in mano x giocatore", 24),
        ("lavversario può giocare profezie nel mio tirno?", 4),
        ("posso fare revive di uno special?", 29),
        ("ieri al club è uscito salta turno", 25),
        ("dopp", 42),
    ],
)
def test_own_words_slips_shorthand_and_half_typed_words_are_understood(question, rule):
    assert search(question).rules[0] == rule


def test_questions_that_it_did_not_learn_from_find_their_rule():
    assert share_right(str, places=1) >= 0.9
    assert share_right(str, places=3) >= 0.97


def test_a_slip_of_the_finger_in_every_question_costs_little():
    chance = random.Random(0)

    def mistyped(question):
        words = question.split()
        word = max(words, key=len)
        at = chance.randrange(1, len(word) - 1)
        slips = [word[:at] + word[at + 1 :], word[:at] + word[at + 1] + word[at] + word[at + 2 :]]
        return question.replace(word, chance.choice(slips), 1)

    assert share_right(mistyped, places=1) >= 0.85


def test_a_question_that_a_rule_answers_claims_no_gap():
    assert [case["q"] for case in ON_RULES if search(case["q"]).gaps] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_rule_is_found_by_its_title(lang):
    rules = rulebook().rules
    assert [search(rule.title[lang]).rules[0] for rule in rules.values()] == list(rules)


@pytest.mark.parametrize(("question", "rules"), RULE_NUMBERS)
def test_a_rule_is_found_by_its_number(question, rules):
    assert search(question) == Answer(rules)


@pytest.mark.parametrize(("question", "rule"), QUANTITIES)
def test_a_number_that_counts_something_is_not_a_rules_number(question, rule):
    answer = search(question)
    assert (answer.rules[0], answer.gaps, rules_called(question)) == (rule, (), [])


@pytest.mark.parametrize("question", BARE_QUANTITIES)
def test_a_quantity_with_few_words_around_it_calls_no_rule(question):
    assert rules_called(question) == []


def test_a_number_that_no_rule_has_is_reported():
    assert search("regole 14 e 99") == Answer((14,), no_such_rule=99)


@pytest.mark.parametrize(
    ("question", "gap"),
    [
        ("come si vince", "winning"),
        ("how is a battle counted?", "battle"),
        ("how many cards do I start with", "setup"),
        ("che cosa fa il moltiplicatore", "multiplier"),
    ],
)
def test_where_the_rules_are_silent_our_assumption_comes_with_the_rules_that_border_it(
    question, gap
):
    answer = search(question)
    assert answer.gaps[0] == gap
    assert set(answer.rules) <= set(rulebook().assumptions[gap].rules)


@pytest.mark.parametrize(("question", "rules"), SUBJECTS_NAMED)
def test_a_question_that_only_names_a_subject_gets_its_rules(question, rules):
    answer = search(question)
    assert (set(answer.rules), answer.gaps) == (rules, ())


def test_every_term_gets_its_rules_and_no_gap_however_they_are_asked_for():
    for question, term in on_every_term(ASKING_FOR_RULES):
        answer = search(question)
        found = (set(answer.rules), answer.gaps, answer.term)
        assert found == (set(term.rules), (), term.id), question


def test_whoever_asks_what_a_term_is_gets_its_rules_and_never_hears_that_they_are_silent():
    for question, term in on_every_term(ASKING_FOR_MEANING):
        answer = search(question)
        assert set(answer.rules) == set(term.rules), question
        assert set(answer.gaps) <= set(term.assumptions), question
        assert "say" not in headline(answer, "en"), question


@pytest.mark.parametrize(("question", "gap", "rules"), OPEN_POINTS)
def test_a_gap_within_a_subject_is_a_point_left_open_and_shows_its_rules(question, gap, rules):
    answer = search(question)
    assert answer.gaps[0] == gap
    assert rules <= set(answer.rules)
    assert headline(answer, "en").endswith("leave this point open")


@pytest.mark.parametrize(("question", "gap"), UNSPOKEN)
def test_the_rules_are_called_silent_where_none_speaks_of_the_subject(question, gap):
    answer = search(question)
    assert answer.gaps[0] == gap
    assert headline(answer, "en") in ("The rules do not say", "The rules do not seem to say")


@pytest.mark.parametrize("question", ["quali sono le regole del gioco", "what are the rules?"])
def test_asking_for_the_rules_at_large_claims_no_gap(question):
    assert search(question) == Answer()


@pytest.mark.parametrize(
    "question",
    ["", "  ", "?!", "ciao", "ricetta della carbonara", "come si vince a poker", "qzxwv", "🎲"],
)
def test_a_question_about_nothing_in_the_game_finds_nothing(question):
    assert search(question) == Answer()


@pytest.mark.parametrize(
    "noise",
    ['"', "' OR 1=1 --", "* AND (", "<b>", "\x00\ud800", "9" * 5000, "parola " * 100_000],
    ids=["quote", "sql", "operators", "markup", "controls", "digits", "long"],
)
def test_noise_after_a_question_does_not_hide_it(noise):
    assert search(f"dove piazzo un trabocchetto {noise}").rules[0] == 13


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text() | st.lists(st.sampled_from(sorted(concepts().words["it"]))).map(" ".join))
def test_any_text_gets_only_rules_and_assumptions_that_exist(text):
    answer = search(text)
    assert len(set(answer.rules)) == len(answer.rules)
    assert set(answer.rules) <= set(rulebook().rules)
    assert set(answer.gaps) <= set(ASSUMPTIONS)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_rule_and_assumption_has_example_questions(lang):
    assert {each.subject for each in example_questions() if each.lang == lang} == SUBJECTS


def test_cues_and_companions_name_only_concepts_and_subjects_that_exist():
    listed = concepts()
    named = {concept for cue in cues() for part in (*cue.needs, cue.without) for concept in part}
    named |= {*listed.unmistakable, *(c for each in listed.companions.values() for c in each)}
    assert named - set(listed.companions) == set()
    assert {cue.subject for cue in cues()} <= SUBJECTS


def test_the_subjects_file_names_only_concepts_rules_and_assumptions_that_exist():
    file, known = read_data("subjects"), set(concepts().companions)
    names = " ".join(name for names in file["also_named"].values() for name in names)
    assert {*file["plain"], *file["asking"], *names.split()} <= known
    assert {*file["also_named"], *file["unexplained"]} <= {*file["plain"], *rulebook().glossary}
    assert {rule for rules in file["plain"].values() for rule in rules} <= set(rulebook().rules)
    assert set(file["unexplained"].values()) <= set(ASSUMPTIONS)
