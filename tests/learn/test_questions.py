from lifitutor._learn.questions import question_in
from tests.tabletop import scenario

BOLT_AND_SHIELD = """
    position: {red: {hand: [bolt]}, blue: {hand: [shield], field: {scout: 20}}}
    steps: [{play: bolt, then: [{by: blue, play: shield}]}]
    question:
      ask: What happens?
      choices:
"""
SAVED = "        - {say: Saved, claim: {verdict: allowed, blue: {field: {scout: 20}}}}\n"
LOST = "        - {say: Lost, claim: {blue: {field: {}}}}\n"
ANNULLED = "        - {say: Annulled, claim: {verdict: annulled}}\n"
BATTLE = """
    position: {phase: battle, red: {field: {brute: 10}}, blue: {field: {scout: 10}}}
    steps: [{attack: scout}]
    question:
      ask: Who falls?
      choices:
        - {say: Scout, claim: {blue: {grave: [scout]}}}
        - {say: Brute, claim: {red: {grave: [brute]}}}
"""


def test_each_readings_answer_is_accepted():
    question = question_in(scenario(BOLT_AND_SHIELD + SAVED + LOST + ANNULLED))
    assert [(choice.holds, choice.holds_under) for choice in question.choices] == [
        (True, ()),
        (False, (("off_turn", "explicit"),)),
        (False, ()),
    ]
    assert question.unfair == ()


def test_a_question_that_leaves_out_a_readings_answer_is_unfair():
    question = question_in(scenario(BOLT_AND_SHIELD + SAVED + ANNULLED))
    assert question.unfair == ("no choice holds under off_turn=explicit",)


def test_a_question_with_no_wrong_answer_is_unfair():
    question = question_in(scenario(BOLT_AND_SHIELD + SAVED + LOST))
    assert question.unfair == ("every choice is accepted",)


def test_an_assumed_fact_must_be_given_as_a_premise():
    assert question_in(scenario(BATTLE)).unfair == ("no premise for the assumption battle",)
    assert question_in(scenario(BATTLE + "      given: {battle: The higher wins.}")).unfair == ()
