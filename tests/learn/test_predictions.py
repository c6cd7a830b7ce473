"""The Predict levels, as files."""

from collections import Counter

import pytest

from lifitutor._club.opening import no_club
from lifitutor._game.assumptions import ASSUMPTIONS
from lifitutor._game.readings import READINGS
from lifitutor._game.rules import RULES
from lifitutor._learn.course import stages_of
from lifitutor._learn.predictions import prediction
from lifitutor._learn.questions import question_in, shuffled
from lifitutor._scenario.expectations import mismatches
from lifitutor._scenario.lessons import lesson
from lifitutor._scenario.narration import tell
from lifitutor._scenario.positions import position_of
from tests.tabletop import scenario

PREDICTED = [rule for rule in RULES if "predict" in stages_of(rule)]
for_each_rule = pytest.mark.parametrize("rule", PREDICTED)


def right_choice(rule):
    return next(choice for choice in prediction(no_club(), rule).choices if choice.holds)


@for_each_rule
def test_a_question_is_fair_and_its_last_step_cites_its_rule(rule):
    question = prediction(no_club(), rule)
    assert question.unfair == ()
    assert question.scenario.rules[0] == rule
    assert rule in question.steps[-1].rules


@for_each_rule
def test_every_step_has_an_expectation_and_meets_it(rule):
    for played in prediction(no_club(), rule).steps:
        assert played.step.spec.expect
        assert [fault.say("en") for fault in mismatches(played)] == []


@for_each_rule
def test_there_are_three_or_four_choices_and_each_wrong_one_has_its_own_explanation(rule):
    choices = prediction(no_club(), rule).choices
    wrong = [choice for choice in choices if not choice.accepted]
    assert len(choices) in (3, 4)
    assert len(wrong) >= 2
    assert len({choice.why for choice in wrong} - {None}) == len(wrong)


@for_each_rule
def test_everything_is_said_in_both_languages(rule):
    question = prediction(no_club(), rule)
    texts = [question.scenario.title, question.ask, *question.premises.values()]
    texts += [text for choice in question.choices for text in (choice.say, choice.why) if text]
    assert all(text.it != text.en for text in texts)


@for_each_rule
def test_the_situation_is_not_the_lessons_and_needs_no_cards_of_its_own(rule):
    ours = prediction(no_club(), rule).scenario
    assert position_of(ours.start) != position_of(lesson(rule).start)
    assert ours.designs.keys() <= lesson(rule).designs.keys() & lesson(1).designs.keys()


@for_each_rule
def test_a_premise_is_a_supposition_about_something_that_the_club_has_not_said(rule):
    for about, premise in prediction(no_club(), rule).premises.items():
        assert about in ASSUMPTIONS or about in READINGS
        assert (premise.it.split()[0], premise.en.split()[0]) == ("Supponi", "Suppose")


def test_only_the_limit_on_summons_needs_a_reading_to_be_fixed():
    assert [rule for rule in PREDICTED if prediction(no_club(), rule).fixed_readings] == [18]


def test_no_place_holds_the_right_choice_half_of_the_time():
    places = Counter(
        prediction(no_club(), rule).choices.index(right_choice(rule)) for rule in PREDICTED
    )
    assert max(places.values()) < len(PREDICTED) / 2


@pytest.mark.parametrize("pick", [min, max])
@pytest.mark.parametrize("lang", ["it", "en"])
def test_picking_by_length_fails_more_often_than_not(pick, lang):
    picked = [
        pick(prediction(no_club(), rule).choices, key=lambda c: len(c.say[lang]))
        for rule in PREDICTED
    ]
    assert sum(choice.accepted for choice in picked) < len(PREDICTED) / 2


def test_shuffling_keeps_the_choices_and_is_the_same_for_a_seed():
    question = prediction(no_club(), 24)
    orders = {shuffled(question, seed).choices for seed in range(20)}
    assert len(orders) > 5
    assert {frozenset(order) for order in orders} == {frozenset(question.choices)}
    assert shuffled(question, 3).choices == shuffled(question, 3).choices


def test_a_claim_can_say_who_draws_first():
    text = """
        position: {red: {deck: [scout]}, blue: {hand: [cheers], deck: [brute]}}
        steps: [{by: blue, play: cheers}]
        question:
          ask: Who is first?
          choices:
            - {say: Red, claim: {draws: [red, blue]}}
            - {say: Blue, claim: {draws: [blue, red]}}
    """
    cheers = {"kind": "prophecy", "text": "any time: both draw 1 mercenary"}
    question = question_in(scenario(text, cheers=cheers))
    assert [choice.holds for choice in question.choices] == [False, True]


@for_each_rule
def test_the_explanation_cites_the_rule_and_tells_every_fall_and_draw_that_is_asked_about(rule):
    question = prediction(no_club(), rule)
    assert rule in {event.ruling.rule for event in question.why if event.ruling}
    claims = [choice.claim for choice in question.scenario.question.choices]
    asked = {part for c in claims for side in (c.red, c.blue) for part in side.model_fields_set}
    keys = {"destroy-done": "field", "battle-destroyed": "field", "pile-drawn": "hand"}
    events = [e for e in question.steps[-1].events if keys.get(e.key) in asked]
    assert [event.key for event in events if event not in question.why] == []


def test_an_answer_about_two_cards_is_explained_for_both():
    told = " ".join(tell(event, "it") for event in prediction(no_club(), 37).why)
    assert "Il Campanaro dà" in told
    assert "Il Tamburino dà" in told
