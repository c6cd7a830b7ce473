"""An explanation answers the question that was asked."""

from itertools import islice

import pytest

from lifitutor._app.common.text import text_of
from lifitutor._app.drills.question import drill_view
from lifitutor._club.opening import no_club
from lifitutor._learn.drills.forms import FORMS
from lifitutor._learn.exam import Item, paper
from tests.learn.reader import drafts_on, explanation, faults


def shown(item):
    answer = drill_view(no_club(), item, 0, "en").question.answer
    return " ".join(text_of(event.text) for event in answer.lead)


@pytest.mark.parametrize("rule", sorted(FORMS))
def test_a_reader_gets_from_the_explanation_to_the_answer(rule):
    for tried in islice(drafts_on(rule), 24):
        assert list(faults(tried, explanation(tried))) == [], tried.ask.words.say("en")


@pytest.mark.parametrize("rule", [17, 21, 28, 36, 37])
def test_the_reader_is_misled_by_whatever_cites_the_rule(rule):
    def citing(tried):
        return [e for e in tried.steps[-1].events if e.ruling and e.ruling.rule == rule]

    assert any(list(faults(tried, citing(tried))) for tried in islice(drafts_on(rule), 24))


def test_a_power_that_is_paid_for_is_not_explained_by_another_that_is_not():
    told = shown(paper(no_club(), "player", 9)[17])
    assert "Alchemist gives" in told
    assert "Hermit" not in told


@pytest.mark.parametrize(
    ("rule", "seed", "words"),
    [
        (36, 13, "turn it does not fire"),
        (28, 11, "no full payment"),
        (3, 34, "says to draw"),
        (37, 11, "turn it does not fire"),
        (21, 10, "annuls only"),
        (41, 15, "back is towards square"),
        (17, 13, "too few even counting"),
    ],
)
def test_what_goes_without_saying_in_a_game_is_said_in_a_drill(rule, seed, words):
    assert words in shown(Item(rule, seed))


def test_a_move_is_stamped_only_where_its_failure_is_the_reason():
    def stamp(item):
        return drill_view(no_club(), item, 0, "en").question.answer.verdict

    assert stamp(Item(17, 13)).id == "refused"
    assert stamp(Item(21, 10)) is None
