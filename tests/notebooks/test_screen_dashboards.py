"""The course, the drills, the search and the bench, driven as from a cell."""

import pytest

from lifitutor._club.opening import no_club
from lifitutor._learn.predictions import prediction
from lifitutor._learn.progress_file import PATH_VARIABLE
from lifitutor._words import ExplainedError
from lifitutor.widgets import Course, Drills, JudgesBench, Lessons, Search


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.setenv(PATH_VARIABLE, str(tmp_path / "progress.json"))
    return tmp_path / "progress.json"


def number_of(question, right):
    return next(n for n, each in enumerate(question.choices, 1) if each.accepted == right)


def said(dashboard):
    return " ".join(dashboard.says.split())


def passed_course(**options):
    course = Course("14.predict", lang="en", **options)
    course.answer(number_of(prediction(no_club(), 14), right=True))
    return course


def test_a_tick_and_its_reset_reach_a_dashboard_that_was_already_open():
    other, course = Course(), passed_course()
    assert other.done == ["14.predict"]
    other.reset("14.predict")
    assert course.done == Course().done == []


def test_a_mistake_in_the_course_comes_back_in_the_drills_review():
    drills, course = Drills(), Course("14.predict")
    course.answer(number_of(prediction(no_club(), 14), right=False))
    assert drills.review() == [14]
    for _ in range(2):
        drills.next()
        drills.answer(number_of(drills._host.visit.screen.item.question(no_club()), right=True))
    assert drills.review() == []


def test_the_big_button_retries_a_miss_and_then_leads_to_the_next_level():
    course = Course("14.predict", lang="en")
    for right in (False, True):
        course.answer(number_of(prediction(no_club(), 14), right))
        course.next()
    assert repr(course) == "<Course: ?page=do&rule=14, en>"


def test_a_given_path_is_used_in_place_of_the_usual_one(tmp_path, file):
    passed_course(progress=str(tmp_path / "anna.json"))
    assert Course(progress=tmp_path / "anna.json").done == ["14.predict"] and not file.exists()


def test_a_damaged_file_is_reported_and_what_was_done_is_saved_once_it_is_moved_away(file):
    file.write_text('{"lifitutor": "progress", "form')
    course = passed_course()
    assert "cannot be read" in said(course) and file.read_text().endswith("form")
    file.unlink()
    course.next()
    assert Course().done == ["14.predict"] and "cannot be read" not in said(course)


def test_playing_a_lesson_through_from_a_cell_ticks_nothing(file):
    Lessons(16).play_through()
    assert not file.exists()


def test_a_repr_is_the_same_whatever_drill_was_drawn():
    assert repr(Drills(14, lang="en")) == repr(Drills(14, lang="en"))
    assert Drills(14, seed=3).question == Drills(14, seed=3).question


def test_the_search_answers_in_either_language():
    search = Search("annullare e proteggere sono la stessa cosa?", lang="it")
    assert search.rules[0] == 14
    search.lang = "en"
    search.ask("rule 7")
    assert search.rules == [7] and "Rule 7" in search.says


def test_a_dispute_is_set_up_and_ruled_on_by_pressing_buttons():
    bench = JudgesBench(lang="en")
    bench.press("Red’s hand", "Pit", "Try…", "Red plays Pit")
    bench.square(6)
    assert "[Rule 13]" in bench.ruling and not bench.state.traps


@pytest.mark.parametrize(
    ("mistake", "explanation"),
    [
        (lambda: Course("14"), "no level '14'"),
        (lambda: Course().answer(1), "No question"),
        (lambda: Drills(99), "99"),
        (lambda: Drills(14, seed=3).answer(0), "from 1 to 2"),
        (lambda: Drills(14, seed=3, kind="any").answer(5), "from 1 to 4"),
        (lambda: Drills().exam("wizard"), "player, judge"),
        (lambda: Search(lang="fr"), "'fr'"),
        (lambda: JudgesBench("edge/none"), "edge/none"),
        (lambda: JudgesBench(lang="en").press("Fly"), "Red’s hand"),
        (lambda: JudgesBench().square(99), "no square 99"),
    ],
)
def test_a_mistake_in_a_cell_is_explained(mistake, explanation):
    with pytest.raises(ExplainedError, match=explanation):
        mistake()
