import json

import pytest

from lifitutor import lesson, run_scenario, tell
from lifitutor._app import Visit
from lifitutor._app.lessons.screen import MOVES, Lesson
from lifitutor._app.rulebook.glossary import Glossary
from lifitutor._app.shell.page import Go
from lifitutor._dashboards.club import Followed
from lifitutor._widgets.host import ScreenHost
from lifitutor._words import ExplainedError
from lifitutor.widgets import Course, Lessons


def parts_of(dashboard):
    controls, table = dashboard.children
    return *controls.children, table


def test_a_dashboard_opens_on_the_first_lesson_of_the_course_in_italian():
    assert repr(Lessons()) == "<Lessons: ?rule=9&lang=it>"


@pytest.mark.parametrize("button", [move.tag for move in MOVES])
def test_each_button_does_what_it_does_on_the_web(button):
    dashboard, visit = Lessons(9), Visit("it", "?rule=9")
    for move in ("next", "next_step", "next", button):
        dashboard.press(move)
        visit.tap({"do": move})
    assert dashboard.says.split() == visit.view()["announcement"].split()
    assert visit.view()["address"] in repr(dashboard)


def test_the_state_is_the_engines_once_a_step_is_over():
    dashboard = Lessons(14)
    dashboard.press("next")
    dashboard.press("next_step")
    assert dashboard.state == run_scenario(lesson(14))[0].after


def test_picking_a_rule_in_the_menu_opens_its_lesson():
    dashboard = Lessons(14)
    menu, _, _ = parts_of(dashboard)
    menu.set_state({"index": 20})
    assert (dashboard.rule, dashboard.state) == (21, lesson(21).start)


def test_changing_language_keeps_the_place_and_translates_the_menu():
    dashboard = Lessons(14)
    menu, languages, _ = parts_of(dashboard)
    dashboard.press("next")
    languages.set_state({"index": 1})
    assert repr(dashboard) == "<Lessons: ?rule=14&event=1&lang=en>"
    assert menu.label == Lesson(14).title("en")


def test_the_controls_follow_a_link_tapped_on_the_table():
    dashboard = Lessons(14)
    menu, languages, table = parts_of(dashboard)
    table.set_state({"taps": [{"do": "go", "address": "?rule=21&step=1&lang=en", "seq": 1}]})
    assert (menu.value, languages.value) == (21, "en")
    assert "step=1" in repr(dashboard)


def test_the_menu_leads_back_from_the_rulebook_to_the_same_lesson():
    dashboard = Lessons(14)
    menu, _, table = parts_of(dashboard)
    table.tap(Go("?page=rulebook"))
    assert dashboard.rule is None and json.loads(table.view)["bar"]
    with pytest.raises(ExplainedError, match="Pick a rule"):
        dashboard.play_through()
    menu.set_state({"index": 13})
    assert dashboard.rule == 14 and json.loads(table.view)["bar"] is None


def test_playing_through_tells_every_ruling_and_leaves_the_table_where_it_was():
    dashboard = Lessons(14, lang="en")
    dashboard.press("next")
    before = repr(dashboard)
    told = " ".join(dashboard.play_through().split())
    rulings = [e for step in run_scenario(lesson(14)) for e in step.events if e.ruling]
    assert rulings and all(tell(event, "en") in told for event in rulings)
    assert repr(dashboard) == before


@pytest.mark.parametrize("rule", [9, 24])
def test_playing_through_tells_each_step_once(rule):
    told = Lessons(rule, lang="en").play_through()
    assert told.count("\n\nStep ") + 1 == len(lesson(rule).steps)


def test_two_dashboards_share_nothing():
    one, other = Lessons(14), Lessons(14)
    one.press("next")
    one.lang = "en"
    assert repr(other) == "<Lessons: ?rule=14&lang=it>"


@pytest.mark.parametrize(
    "drive",
    [
        lambda dashboard: dashboard.press("next"),
        lambda dashboard: setattr(dashboard, "rule", 21),
        lambda dashboard: setattr(dashboard, "lang", "en"),
    ],
    ids=["press", "rule", "lang"],
)
def test_an_exception_in_a_callback_reaches_the_cell_and_the_next_tap_still_works(
    drive, monkeypatch
):
    dashboard = Lessons(14)
    with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError):
        for method in ("tap", "show"):
            broken.setattr(Visit, method, lambda *_: 1 / 0)
        drive(dashboard)
    dashboard.press("next")
    assert repr(dashboard) == "<Lessons: ?rule=14&event=1&lang=it>"


@pytest.mark.parametrize(
    ("mistake", "explanation"),
    [
        (lambda: Lessons(99), "no rule 99"),
        (lambda: Lessons("14"), "no rule '14'"),
        (lambda: Lessons(14, lang="fr"), "not 'fr'"),
        (lambda: Lessons(14).press("forward"), "no button 'forward'"),
    ],
)
def test_a_wrong_argument_is_explained(mistake, explanation):
    with pytest.raises(ExplainedError, match=explanation):
        mistake()


def test_the_host_shows_any_screen():
    host = ScreenHost(Glossary(), "en", Followed())
    assert json.loads(host.view) == Visit("en", Glossary()).view()
    assert repr(host) == "<ScreenHost: glossary, en>"


def test_a_lesson_is_ticked_when_watched_and_not_when_played_through(tmp_path):
    file = tmp_path / "progress.json"
    dashboard = Lessons(9, progress=file)
    dashboard.play_through()
    assert Course(progress=file).done == []
    dashboard.press(*["next_step"] * 20)
    assert Course(progress=file).done == ["9.watch"]
