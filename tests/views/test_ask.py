import json

import pytest

from lifitutor._app import Visit
from lifitutor._rulebook.search import LONGEST_QUESTION


def view_of(question, lang="en"):
    return Visit(lang, f"?page=ask&q={question}").view()


def test_the_best_rule_comes_with_its_readings_and_its_lesson_in_the_pages_language():
    view = view_of("dove+metto+una+trappola")
    assert view["best"]["lesson"]["href"] == "?rule=13"
    assert len(view["best"]["readings"]) == 3
    assert view["announcement"].endswith("Rule 13: Where a trap may go")


def test_a_gap_is_marked_as_assumed_and_no_rule_is_offered_as_the_answer():
    view = view_of("how+do+you+win")
    assert view["heading"] == "The rules do not say"
    assert [note["symbol"] for note in view["gaps"]] == ["assumed"]
    assert "best" not in view


def test_a_subject_is_answered_with_all_its_rules_and_its_term():
    view = view_of("qual+è+la+regola+della+torre", "it")
    assert (view["heading"], view["gaps"]) == ("Le regole su questo argomento", [])
    assert {rule["number"] for rule in (view["best"], *view["others"])} == {1, 6, 7, 13}
    assert view["term"]["id"] == "tower"


def test_a_gap_within_a_subject_is_a_point_left_open_beside_what_the_rules_do_say():
    view = view_of("are+traps+placed+face+down")
    assert view["heading"] == "The rules leave this point open"
    assert [note["symbol"] for note in view["gaps"]] == ["assumed"]
    assert view["others_title"] == "What the rules do say"
    assert {13, 22} <= {rule["number"] for rule in view["others"]}


def test_a_quantity_does_not_open_the_rule_of_that_number():
    assert view_of("la+regola+dice+4+carte+in+mano+o+8")["best"]["number"] == 24


def test_a_doubtful_answer_says_so():
    assert view_of("mouse+tower+cheese")["heading"] == "This may be the rule you are after"


@pytest.mark.parametrize("lang", ["it", "en"])
def test_every_example_on_the_empty_page_has_a_sure_answer(lang):
    links = view_of("", lang)["examples"]["links"]
    headings = {Visit("en", to["href"]).view()["heading"] for to in links}
    assert headings == {"What we understood", "The rule you are after", "The rules do not say"}


def test_all_questions_share_one_entry_of_the_history():
    assert view_of("tor")["place"] == view_of("torre")["place"]


@pytest.mark.parametrize("question", ["x" * 20_000, "%00%ff%26", "\ud83c"], ids=len)
def test_any_question_can_be_shown_and_reloaded(question):
    view = view_of(question)
    assert len(view["question"]) <= LONGEST_QUESTION
    assert json.dumps(view, ensure_ascii=False).encode()
    assert Visit("en", view["address"]).view()["question"] == view["question"]
