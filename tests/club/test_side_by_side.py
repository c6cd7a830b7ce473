"""One process can show two clubs at once."""

import json

import pytest

from lifitutor._app import Visit
from lifitutor._app.shell.page import Go
from lifitutor.widgets import Course, Drills, JudgesBench, Lessons, Search, use_club
from tests.clubs import CARDS, TestClub


@pytest.fixture
def clubs(tmp_path):
    return [TestClub(tmp_path / name, cards=CARDS.replace("Gigi", name)) for name in ("Ada", "Bea")]


def first_card(view):
    return view["entries"][0]["face"]["name"]


def first_card_on(dashboard):
    dashboard._host.tap(Go("?page=cards"))
    return first_card(json.loads(dashboard._host.view))


def test_two_visits_show_two_clubs_and_each_follows_only_its_own(clubs):
    visits = [Visit("en", "?page=cards", folder=club.open) for club in clubs]
    assert [first_card(visit.view()) for visit in visits] == ["Ada", "Bea"]
    clubs[0].decide("reading", "annul_annul", annul_annul="first")
    for visit in visits:
        visit.go("?page=rulebook")
    badges = [visit.view()["rules"]["21"]["readings"][0]["sort"] for visit in visits]
    assert badges == ["club", "reading"]


@pytest.mark.parametrize("dashboard", [Course, Drills, JudgesBench, Lessons, Search])
def test_two_dashboards_show_two_clubs(clubs, dashboard, tmp_path):
    options = {} if dashboard is Lessons else {"progress": tmp_path / "progress.json"}
    both = [dashboard(lang="en", club=club.folder, **options) for club in clubs]
    assert [first_card_on(each) for each in both] == ["Ada", "Bea"]


def test_use_club_reaches_an_open_dashboard_unless_it_was_given_its_own(clubs):
    plain, given = Lessons(lang="en"), Lessons(lang="en", club=clubs[0].folder)
    use_club(clubs[1].folder)
    try:
        assert [first_card_on(each) for each in (given, plain)] == ["Ada", "Bea"]
    finally:
        use_club(None)
    assert first_card_on(plain) not in ("Ada", "Bea")
