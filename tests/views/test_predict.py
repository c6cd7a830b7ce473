"""The Predict screen, and the question that it shows."""

import json

import pytest

from lifitutor._app import Visit
from lifitutor._app.common.views import wire
from lifitutor._app.course.question import question_view
from lifitutor._club.opening import no_club
from lifitutor._learn.predictions import prediction
from lifitutor._learn.questions import question_in
from lifitutor._scenario.narration import tell
from tests.learn.test_questions import ANNULLED, BOLT_AND_SHIELD, LOST, SAVED
from tests.rule_numbers import FIRST_RULES
from tests.tabletop import scenario
from tests.views.test_lesson import text_of


def choices(rule, *, accepted):
    return [
        n
        for n, choice in enumerate(prediction(no_club(), rule).choices)
        if choice.accepted == accepted
    ]


def after(rule, *picks, lang="en"):
    visit = Visit(lang, f"?page=predict&rule={rule}")
    for pick in picks:
        visit.tap({"do": pick} if isinstance(pick, str) else {"do": "answer", "choice": pick})
    return visit


def is_ticked(visit):
    return visit.learner.progress.is_done(visit.screen.level_id)


@pytest.mark.parametrize("lang", ["it", "en"])
@pytest.mark.parametrize("rule", FIRST_RULES)
def test_the_right_answer_passes_and_is_followed_by_the_engines_ruling(rule, lang):
    visit = after(rule, choices(rule, accepted=True)[0], lang=lang)
    view, events = visit.view(), prediction(no_club(), rule).steps[-1].events
    assert is_ticked(visit)
    assert json.loads(json.dumps(view)) == view
    assert view["onward"]["href"] == f"?page=do&rule={rule}"
    on_the_rule = [tell(e, lang) for e in events if e.ruling and e.ruling.rule == rule]
    assert on_the_rule[0] in view["announcement"]
    assert view["question"]["answer"]["lead"][0]["basis"]


@pytest.mark.parametrize("rule", FIRST_RULES)
def test_each_wrong_answer_fails_with_its_own_explanation_and_can_be_retried(rule):
    for wrong in choices(rule, accepted=False):
        visit = after(rule, wrong)
        view = visit.view()
        assert not is_ticked(visit)
        assert (
            text_of(view["question"]["answer"]["why"])
            == prediction(no_club(), rule).choices[wrong].why.en
        )
        assert "onward" not in view
        assert is_ticked(after(rule, wrong, "retry", choices(rule, accepted=True)[0]))


@pytest.mark.parametrize("rule", FIRST_RULES)
def test_neither_a_ruling_nor_an_explanation_is_sent_before_the_pick_or_in_an_exam(rule):
    question = prediction(no_club(), rule)
    secrets = [choice.why.en for choice in question.choices if choice.why]
    secrets += [tell(event, "en") for event in question.steps[-1].events if event.ruling]
    unanswered = wire(question_view(no_club(), question, None, "en"))
    held_back = [
        wire(question_view(no_club(), question, n, "en", feedback=False)) for n in range(3)
    ]
    for view in (unanswered, *held_back):
        assert [text for text in secrets if text in json.dumps(view, ensure_ascii=False)] == []
        assert view["table"] == unanswered["table"]
        assert "answer" not in view["question"]


def test_the_question_shows_what_is_tried_the_cards_wording_and_our_premises():
    question = after(21).view()["question"]
    assert [deed["side"] for deed in question["deeds"]] == ["blue", "red", "blue"]
    assert question["cards"] == ["blue.poison", "red.armour", "blue.notary"]
    premises = after(18).view()["question"]["premises"]
    assert [premise["basis"]["sort"] for premise in premises] == ["reading", "assumed"]


def test_a_premise_on_the_battle_count_is_not_taken_for_the_reading_of_the_same_name():
    assert after(7).view()["question"]["premises"][0]["basis"]["sort"] == "assumed"


def test_a_forced_choice_is_not_told_in_advance():
    assert [deed["text"] for deed in after(24).view()["question"]["deeds"]] == [
        "Red ends the turn."
    ]


def test_an_answer_that_is_right_under_another_reading_is_accepted_and_names_it():
    question = question_in(scenario(BOLT_AND_SHIELD + SAVED + LOST + ANNULLED))
    answers = [
        wire(question_view(no_club(), question, n, "en"))["question"]["answer"] for n in range(3)
    ]
    assert [answer["sort"] for answer in answers] == ["right", "arguable", "wrong"]
    assert "if rule 4 is read as" in answers[1]["readings"][0]["text"]


def test_a_second_tap_does_not_change_the_answer_and_a_mistake_counts_once():
    wrong, right = choices(14, accepted=False)[0], choices(14, accepted=True)[0]
    visit = after(14, wrong, right, "retry", wrong)
    assert not is_ticked(visit)
    assert [answer.right for answer in visit.learner.progress.answers] == [False]
    assert visit.view()["question"]["choices"][wrong]["tried"]


@pytest.mark.parametrize("choice", [-1, 3, 1.0, True, "0", None, [0]])
def test_a_tap_that_names_no_choice_does_nothing(choice):
    visit = after(14)
    visit.tap({"do": "answer", "choice": choice})
    assert visit.screen == after(14).screen


def test_a_link_shows_the_answer_again_but_earns_no_tick():
    answered = after(14, choices(14, accepted=True)[0]).view()
    visit = Visit("en", answered["address"])
    assert visit.view()["question"] == answered["question"]
    assert not is_ticked(visit)


def test_a_level_can_be_reset_and_is_then_asked_afresh():
    visit = after(14, choices(14, accepted=True)[0], "reset_level")
    assert not is_ticked(visit)
    assert visit.view()["question"] == after(14).view()["question"]


@pytest.mark.parametrize(
    ("query", "screen"), [("rule=99", "home"), ("rule=14&answer=4", "predict")]
)
def test_a_bad_address_says_what_is_wrong(query, screen):
    view = Visit("en", f"?page=predict&{query}").view()
    assert view["screen"] == screen
    assert query.split("&")[-1] in view["problem"]
