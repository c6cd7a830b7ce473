"""The course's order, its page, and the ticks that the lessons earn."""

import json

import pytest

from lifitutor._app import Visit
from lifitutor._app.common.views import wire
from lifitutor._app.course.levels import level_link, onward_link
from lifitutor._app.course.screen import Course
from lifitutor._app.lessons.screen import lesson_frames
from lifitutor._club.opening import no_club
from lifitutor._game.rules import RULES
from lifitutor._learn.course import chapters, level_after, level_to_resume, levels, levels_of
from lifitutor._learn.progress import Mark, Progress
from tests.rule_numbers import FIRST_RULES
from tests.wire import shown


def having_passed(*passed):
    progress = Progress()
    for level in passed:
        progress = progress.passed(level.id, level.rule)
    return progress


def ticks_on(view):
    rules = [rule for chapter in view["chapters"] for rule in chapter["rules"]]
    return [level["id"] for rule in rules for level in rule["levels"] if level["done"]]


def watch_to_the_end(visit):
    frames = lesson_frames(no_club(), visit.screen.rule)
    for _ in (frame for frame in frames[1:] if not frame.is_passed_over):
        assert not visit.learner.progress.is_done(visit.screen.level_id)
        visit.tap({"do": "next"})


def test_every_rule_is_in_one_short_chapter():
    assert sorted(rule for chapter in chapters() for rule in chapter.rules) == list(RULES)
    assert {len(chapter.rules) for chapter in chapters()} <= {3, 4, 5}


def test_each_level_leads_to_the_next_until_the_last():
    assert len(levels_of(*FIRST_RULES)) == 3 * len(FIRST_RULES)
    assert [level_after(level.id) for level in levels()] == [*levels()[1:], None]


def test_the_way_on_is_the_next_level_and_at_a_chapters_end_the_course():
    assert wire(onward_link("9.predict", "en"))["href"] == "?page=do&rule=9"
    assert wire(onward_link("9.do", "en"))["href"] == "?rule=24"
    for chapter in chapters():
        onward = wire(onward_link(levels_of(*chapter.rules)[-1].id, "en"))
        assert onward["href"] == f"?page=course&chapter={chapter.id}"


def test_the_course_resumes_after_the_level_last_passed_and_then_fills_the_gaps():
    first, second, *middle, last = levels()
    assert level_to_resume(no_club(), Progress()) == first
    assert level_to_resume(no_club(), having_passed(first, *levels_of(14))).id == "21.watch"
    assert level_to_resume(no_club(), having_passed(first, *middle, last)) == second
    assert level_to_resume(no_club(), having_passed(*levels())) is None


@pytest.mark.parametrize("lang", ["it", "en"])
def test_the_page_is_plain_json_and_every_link_on_it_opens(lang):
    view = Visit(lang, "?page=course").view()
    assert json.loads(json.dumps(view)) == view
    links = [view["onward"], *view["elsewhere"]]
    links += [wire(level_link(level.id, lang)) for level in levels()]
    assert [to["href"] for to in links if Visit(lang, to["href"]).problem] == []


def test_a_newcomer_is_sent_to_the_first_lesson_and_a_graduate_to_the_exam():
    assert shown(Course(), no_club(), "en")["onward"]["href"] == "?rule=9"
    assert (
        shown(Course(progress=having_passed(*levels())), no_club(), "en")["onward"]["href"]
        == "?page=exam"
    )


def test_a_chapter_is_complete_only_with_all_its_levels():
    own = levels_of(*chapters()[0].rules)
    views = [
        shown(Course(progress=having_passed(*done)), no_club(), "en") for done in (own[:-1], own)
    ]
    assert [view["chapters"][0]["complete"] for view in views] == [False, True]


def test_a_lesson_is_ticked_at_its_end_and_the_course_shows_it():
    visit = Visit("en", "?rule=14")
    watch_to_the_end(visit)
    visit.go("?page=course")
    assert ticks_on(visit.view()) == ["14.watch"]
    assert visit.view()["onward"]["href"] == "?page=predict&rule=14"


def test_resetting_a_lesson_rewinds_it_and_leaves_the_other_ticks():
    visit = Visit("en", "?rule=9")
    watch_to_the_end(visit)
    visit.go("?rule=14")
    watch_to_the_end(visit)
    visit.tap({"do": "reset_level"})
    assert visit.view()["address"] == "?rule=14&lang=en"
    visit.go("?page=course")
    assert ticks_on(visit.view()) == ["9.watch"]


def test_an_unknown_chapter_opens_the_course_and_says_so():
    view = Visit("en", "?page=course&chapter=dragons").view()
    assert view["screen"] == "course"
    assert "chapter=dragons" in view["problem"]


def test_the_levels_of_the_quick_start_do_not_move_the_place():
    do_31 = levels_of(31)[-1]
    assert level_to_resume(no_club(), having_passed(do_31)) == levels()[0]
    assert level_to_resume(no_club(), having_passed(levels()[0], do_31)) == levels()[1]


def test_an_import_resumes_after_what_was_passed_last_on_either_device():
    backup = Progress({"9.watch": Mark(30, True), "40.watch": Mark(10, True)})
    for own, place in ((20, "9.predict"), (40, "14.predict")):
        progress = Progress({"14.watch": Mark(own, True)}).with_imported(backup)
        assert level_to_resume(no_club(), progress).id == place


def test_bookkeeping_gets_no_tap_of_its_own_and_is_told_on_request():
    visit, leads = Visit("it", "?rule=14"), []
    while "Tutto il passo" not in visit.view().get("step", {}).get("history_title", ""):
        visit.tap({"do": "next"})
        leads += visit.view()["step"]["lead"]
    assert not any("on_request" in event for event in leads)
    kept = [event for event in visit.view()["step"]["history"] if "on_request" in event]
    assert len(kept) == 2  # the Shield and the Bolt go to the grave
