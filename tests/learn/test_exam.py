import pytest

from lifitutor._club.opening import no_club
from lifitutor._learn.drills.forms import FORMS
from lifitutor._learn.exam import EXAM_LENGTH, GRADES, paper


def rules_in(grade, seeds):
    return [item.rule for seed in seeds for item in paper(no_club(), grade, seed)]


@pytest.mark.parametrize("grade", GRADES)
def test_a_seed_always_gives_the_same_twenty_different_rules(grade):
    assert paper(no_club(), grade, 7) == paper(no_club(), grade, 7) != paper(no_club(), grade, 8)
    assert len(set(rules_in(grade, [7]))) == EXAM_LENGTH == 20


def test_a_judge_can_meet_any_rule_and_meets_the_hard_ones_more_often():
    asked = rules_in("judge", range(1, 60))
    assert set(asked) == set(FORMS)
    assert asked.count(34) > 1.5 * asked.count(16)


def test_a_player_is_asked_about_the_costliest_mistakes_and_not_about_rarities():
    asked = set(rules_in("player", range(1, 60)))
    assert {10, 4, 14, 7, 24, 12} <= asked and not {26, 34, 39, 40} & asked


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("seed", [1, 2, 3, 999_999])
def test_every_question_of_an_exam_is_fair(grade, seed):
    for item in paper(no_club(), grade, seed):
        question = item.question(no_club())
        assert question.unfair == (), item
        assert item.rule in question.scenario.rules
        assert sum(choice.holds for choice in question.choices) == 1
        assert not all(choice.accepted for choice in question.choices)


def test_always_picking_the_same_place_does_not_pass():
    questions = [
        item.question(no_club())
        for grade in GRADES
        for n in (1, 2)
        for item in paper(no_club(), grade, n)
    ]
    for place in (0, 1, -1):
        assert sum(each.choices[place].accepted for each in questions) < 0.6 * len(questions)
