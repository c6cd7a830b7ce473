"""A rule may lack its Predict and Do levels and its drills. Here rule 22 is made to."""

import pytest

from lifitutor._club.opening import no_club
from lifitutor._learn import course
from lifitutor._learn.course import STAGES, Level, level_at, stages_of
from lifitutor._learn.drills import drill, has_drills, has_forms
from lifitutor._learn.drills.forms import FORMS
from lifitutor._learn.exam import EXAM_LENGTH, GRADES, paper
from lifitutor._learn.level_files import level_file
from lifitutor._learn.mastery import mastery
from lifitutor._learn.progress import Progress, now
from lifitutor._learn.review import reviews
from lifitutor._words import ExplainedError
from tests.rule_numbers import FIRST_RULES, NO_SUCH_RULE

BARE = 22


def forget_the_course():
    for cached in (course.stages_of, course.levels, course.levels_by_id):
        cached.cache_clear()


@pytest.fixture
def bare_rule(monkeypatch):
    def file_of(stage, rule):
        return level_file(stage, NO_SUCH_RULE if rule == BARE else rule)

    monkeypatch.setattr(course, "level_file", file_of)
    monkeypatch.delitem(FORMS, BARE)
    forget_the_course()
    yield
    forget_the_course()


def test_the_first_rules_have_every_level_and_drills():
    assert {stages_of(rule) for rule in FIRST_RULES} == {STAGES}
    assert [rule for rule in FIRST_RULES if not has_forms(rule)] == []


def test_the_course_goes_from_a_lone_lesson_to_the_next_rule(bare_rule):
    assert course.levels_of(BARE) == (Level(BARE, "watch"),)
    following = course.level_after(f"{BARE}.watch")
    assert following.stage == "watch" and following.rule != BARE


def test_what_is_not_written_yet_is_said_to_be_so(bare_rule):
    with pytest.raises(ExplainedError, match="Rule 22 does not have this level yet"):
        level_at(BARE, "do")
    with pytest.raises(ExplainedError, match="Rule 22 has no drills yet"):
        drill(no_club(), BARE, 0)
    assert not has_drills(no_club(), BARE)


@pytest.mark.parametrize("grade", GRADES)
def test_an_exam_is_whole_without_it(bare_rule, grade):
    for seed in range(1, 20):
        assert len({item.rule for item in paper(no_club(), grade, seed)} - {BARE}) == EXAM_LENGTH


def test_watching_its_lesson_masters_it_and_it_never_comes_up_for_review(bare_rule):
    progress = Progress().passed(f"{BARE}.watch", BARE).answered(BARE, right=False)
    assert mastery(no_club(), progress, [BARE]) == 1
    assert reviews(no_club(), progress, now()) == []
