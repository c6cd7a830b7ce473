from collections import Counter, defaultdict
from functools import cache
from itertools import islice
from random import Random

import pytest

from lifitutor import certainty_of, parse_scenario
from lifitutor._club.opening import no_club
from lifitutor._learn.drills import different_drills, drill
from lifitutor._learn.drills.forms import FORMS
from lifitutor._learn.drills.rehearsal import flaws, rehearse
from lifitutor._learn.questions import question_in
from lifitutor._scenario.expectations import mismatches
from lifitutor._scenario.exporting import file_expecting
from lifitutor._scenario.runner import run_scenario
from lifitutor._wording import write_wording
from lifitutor._words import LANGUAGES, ExplainedError
from tests.rule_numbers import NO_SUCH_RULE

SAMPLE = 4
# No drill on these can be the same under every reading.
UNSETTLED = {
    2: {"single_on_special"},
    4: {"wrong_moment"},
    12: {"hidden_card"},
    18: {"summon_cost"},
}

every_rule = pytest.mark.parametrize("rule", sorted(FORMS))


def answer_of(scenario):
    """Whether the engine answers "yes"."""
    return question_in(scenario).choices[0].holds


@cache
def sample(rule):
    return list(islice(different_drills(no_club(), rule, seed=7), SAMPLE))


@cache
def drafts(form, rule):
    return [rehearse(no_club(), form, rule, Random(seed)) for seed in range(24)]


@every_rule
def test_a_rules_drills_differ_in_position_or_steps(rule):
    played = [
        (each.start, tuple(made.action for step in run_scenario(each) for made in step.attempts))
        for each in sample(rule)
    ]
    assert len(set(played)) == SAMPLE


@every_rule
def test_half_of_a_rules_drills_are_answered_yes(rule):
    assert Counter(map(answer_of, sample(rule))) == {True: SAMPLE // 2, False: SAMPLE // 2}


@every_rule
def test_a_drill_cites_its_rule_and_has_one_answer_under_every_reading(rule):
    for scenario in sample(rule):
        question, yes = question_in(scenario), answer_of(scenario)
        assert scenario.rules == (rule,)
        assert rule in question.steps[-1].rules
        assert question.unfair == ()
        assert [choice.accepted for choice in question.choices] == [yes, not yes]
        depends_on = {each for step in question.steps for each in certainty_of(step).depends_on}
        assert depends_on <= UNSETTLED.get(rule, set()) | question.premises.keys()


@every_rule
def test_a_written_drill_meets_its_expectations_and_keeps_its_answer(rule):
    for scenario in sample(rule)[:2]:
        text = file_expecting(scenario.document.data, scenario, run_scenario(scenario))
        steps = run_scenario(read := parse_scenario(text))
        assert [fault for step in steps for fault in mismatches(step)] == []
        assert rule in steps[-1].step.spec.expect.rules
        assert answer_of(read) == answer_of(scenario)


@every_rule
def test_every_form_gives_both_answers_with_the_same_premises(rule):
    for form in FORMS[rule]:
        assert {tried.answer for tried in drafts(form, rule)} == {True, False}, form.__name__
        assert len({tuple(tried.draft.premises) for tried in drafts(form, rule)}) == 1


@every_rule
def test_a_question_is_put_in_both_languages_and_offers_yes_then_no(rule):
    for scenario in sample(rule):
        ask = scenario.question.ask.text
        assert ask.it != ask.en and ask.it.endswith("?") and ask.en.endswith("?")
        assert [choice.say.en for choice in scenario.question.choices] == ["Yes", "No"]


def test_a_card_is_quoted_when_it_is_first_named_and_only_then():
    for scenario in sample(14):
        card = run_scenario(scenario)[-1].attempts[0].action.card
        for lang in LANGUAGES:
            ask = scenario.question.ask.text[lang]
            assert ask.count(write_wording(card.abilities, lang)) == 1
            assert ask.partition(card.name[lang])[2].startswith(" (")


@pytest.mark.parametrize("rule", [2, 4, 5, 6, 11, 12, 14, 18, 19, 20, 21, 28, 32, 33, 36, 37, 42])
def test_where_a_rule_has_two_outcomes_the_same_words_ask_for_either(rule):
    answers = defaultdict(set)
    for form in FORMS[rule]:
        for tried in drafts(form, rule):
            answers[tried.ask.words.key].add(tried.answer)
    assert all(found == {True, False} for found in answers.values()), answers


def test_a_refused_reroll_is_not_given_away_by_the_coin_toss_that_follows():
    rerolling = next(form for form in FORMS[25] if form.__name__ == "rerolling_skip_turn")
    told = defaultdict(set)
    for tried in drafts(rerolling, 25):
        told[tried.answer].add(tried.draft.scene[-1].key)
    assert told[True] == told[False]


def test_a_draft_is_rejected_if_it_is_off_the_rule_or_rests_on_something_unstated():
    (summoning,) = FORMS[18]
    allowed = next(tried for tried in drafts(summoning, 18) if tried.answer)
    assert flaws(no_club(), allowed) == []
    assert flaws(no_club(), rehearse(no_club(), summoning, 42, Random(0))) == [
        "the rule is not cited"
    ]
    seed = drafts(summoning, 18).index(allowed)
    unstated = rehearse(no_club(), summoning, 18, Random(seed))
    unstated.draft.premises.clear()
    assert set(flaws(no_club(), unstated)) == {"rests on summon_cost", "rests on summoning"}


def test_a_seed_decides_a_drill():
    assert drill(no_club(), 14, 3).document.data == drill(no_club(), 14, 3).document.data
    assert drill(no_club(), 14, 3).document.data != drill(no_club(), 14, 4).document.data


def test_single_drills_vary_in_side_and_answer():
    drills = [drill(no_club(), 32, seed) for seed in range(12)]
    assert len({(each.start.turn, answer_of(each)) for each in drills}) == 4


def test_there_is_no_drill_on_a_rule_that_does_not_exist():
    with pytest.raises(ExplainedError, match=f"no rule “{NO_SUCH_RULE}”"):
        drill(no_club(), NO_SUCH_RULE, 0)
