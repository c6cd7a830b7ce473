"""Addresses, taps and languages."""

import subprocess
import sys

import pytest

from lifitutor._app import Visit
from lifitutor._app.lessons.screen import Lesson
from lifitutor._app.shell.home import Home
from lifitutor._game.rules import RULES
from tests.rule_numbers import NO_SUCH_RULE


def taps(*numbers, do="next"):
    return [{"seq": number, "do": do, "place": "?rule=14"} for number in numbers]


def test_the_views_import_no_toolkit():
    program = "import sys, lifitutor._app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"panel", "bokeh", "IPython", "ipywidgets", "anywidget"}.isdisjoint(loaded)


# gryffon/ringteki#734: the second half of a double tap answers what comes next.
def test_a_tap_that_arrives_again_acts_once():
    visit = Visit("en", "?rule=14")
    for queue in (taps(1), taps(1), taps(1, 2, 3), taps(3, 3)):
        visit.receive(queue)
    assert visit.screen == Lesson(14, 3)
    assert visit.view()["acknowledged"] == 3


def test_a_late_tap_does_not_act_on_the_next_screen():
    visit = Visit("en", "?rule=14")
    visit.receive([{"seq": 1, "do": "go", "address": "?rule=21"}, *taps(2)])
    assert visit.screen == Lesson(21)


@pytest.mark.parametrize(
    "tap",
    [None, {}, {"seq": "1"}, {"seq": 1, "do": []}, {"seq": 1, "do": "language", "lang": "fr"}],
)
def test_a_senseless_tap_changes_nothing(tap):
    visit = Visit("en", "?rule=14")
    visit.receive([tap])
    assert (visit.screen, visit.lang) == (Lesson(14), "en")


def test_switching_language_keeps_the_place():
    visit = Visit("it", "?rule=14&step=2")
    visit.tap({"do": "language", "lang": "en"})
    assert visit.view()["address"] == "?rule=14&step=2&lang=en"


@pytest.mark.parametrize(
    ("query", "nearest", "complaint"),
    [
        (f"?rule={NO_SUCH_RULE}", Home(), f"from 1 to {RULES[-1]}"),
        ("?rule=-1", Home(), "rule=-1"),
        ("?rule=²", Home(), "rule=²"),
        ("?rule=" + "9" * 5000, Home(), "9…"),
        ("?rule=14&step=99", Lesson(14), "step=99"),
        ("?rule=14&event=x", Lesson(14), "event=x"),
        ("?rule=14&lang=fr", Lesson(14), "one of: it, en"),
        ("?page=shop", Home(), "rulebook"),
        ("?page=rulebook&by=colour", Home(), "topic, phase"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_address_is_explained_on_the_nearest_screen(query, nearest, complaint):
    visit = Visit("en", query)
    assert visit.screen == nearest
    assert complaint in visit.view()["problem"]


def test_a_complaint_goes_away_at_the_next_tap():
    visit = Visit("en", "?rule=14&step=99")
    visit.tap({"do": "next"})
    assert visit.view()["problem"] is None


def test_parameters_that_other_sites_add_are_ignored():
    assert Visit("en", "?rule=14&utm_source=chat").view()["problem"] is None
