"""The poster, the addresses that are shared, and the tally of answers."""

from base64 import b64encode

import pytest

from lifitutor._app import Visit
from lifitutor._app.bench.desk import Desk
from lifitutor._app.bench.sharing import share_menu
from lifitutor._app.common.lan import qr_code, serve_room_at
from lifitutor._app.common.views import wire
from lifitutor._app.drills.screen import Drill
from lifitutor._club.opening import no_club
from lifitutor._club.tally import Tally, tally_of
from lifitutor._learn.exam import EXAM_LENGTH
from lifitutor._learn.predictions import prediction
from lifitutor._learn.progress import Progress
from lifitutor._learn.progress_format import progress_text
from tests.clubs import TestClub
from tests.do_levels import winning_taps

HERE, WIFI, CABLE = "http://127.0.0.1:5006/", "http://192.0.2.7:5006/", "http://192.0.2.8:5006/"


@pytest.fixture
def on_a_network():
    serve_room_at(lambda: [WIFI, CABLE])
    yield
    serve_room_at(list)


@pytest.fixture
def folder(tmp_path):
    return TestClub(tmp_path).open


@pytest.fixture
def tally(folder):
    return tally_of(folder.folder)


def after(folder, query, *taps):
    visit = Visit("en", query, folder=folder, owns_page=True)
    for tap in taps:
        visit.tap(tap)
    return visit


def poster(origin, query="", folder=None):
    return after(folder, f"?page=join{query}", {"do": "recall", "origin": origin}).view()


def answer(choice):
    return {"do": "answer", "choice": choice}


def test_the_poster_opened_on_the_server_gives_the_network_address(on_a_network, folder):
    view = poster(HERE, folder=folder)
    assert (view["heading"], view["link"], view["qr"]) == ("Circolo", WIFI, wire(qr_code(WIFI)))
    assert view["others"] == [{"label": CABLE, "number": 2}]


def test_the_posters_address_holds_the_network_that_was_picked(on_a_network):
    assert [poster(HERE, f"&network={n}")["link"] for n in (1, 2, 3)] == [WIFI, CABLE, WIFI]
    assert "network=x" in poster(HERE, "&network=x")["problem"]


def test_the_poster_gives_no_code_that_only_this_machine_could_open():
    assert "qr" not in poster(HERE)
    assert "--lan" in poster(HERE)["remark"]


def test_the_bench_opened_on_the_server_shares_the_network_address(on_a_network):
    share = wire(share_menu(Desk(no_club(), origin=HERE), "en").share)
    assert share["link"].startswith(f"{WIFI}?page=bench")
    assert not any("this machine only" in remark for remark in share["remarks"])


def test_a_drill_counts_once_despite_a_double_tap_and_a_reload(folder, tally):
    visit = after(folder, "?page=drill&rule=14&seed=1", answer(0), answer(0))
    after(folder, visit.view()["address"], answer(0))
    assert tally.totals() == {14: (1, int(not visit.learner.progress.answers[0].right))}


def test_right_answers_count_like_wrong_ones_on_a_level_already_done(folder, tally):
    accepted = [choice.accepted for choice in prediction(no_club(), 14).choices]
    right, wrong, retry = (
        answer(accepted.index(True)),
        answer(accepted.index(False)),
        {"do": "retry"},
    )
    after(folder, "?page=predict&rule=14", right, retry, wrong, retry, right)
    assert tally.totals() == {14: (3, 1)}


def test_a_tap_that_is_counted_runs_once(folder, tally, monkeypatch):
    runs, tapped = [], Drill.tapped
    monkeypatch.setattr(Drill, "tapped", lambda *given: runs.append(given) or tapped(*given))
    after(folder, "?page=drill&rule=14&seed=1", answer(0))
    assert (len(runs), tally.totals()[14][0]) == (1, 1)


def test_a_goal_counts_again_when_reached_again(folder, tally):
    again = {"do": "go", "address": "?page=do&rule=14"}
    after(folder, again["address"], *winning_taps(14), again, *winning_taps(14))
    assert tally.totals() == {14: (2, 0)}


def test_a_goal_counts_when_reached_and_a_lesson_does_not_count(folder, tally):
    after(folder, "?page=do&rule=14", *winning_taps(14))
    after(folder, "?rule=3", *[{"do": "next_step"}] * 20)
    assert tally.totals() == {14: (1, 0)}


def test_an_exam_counts_when_it_is_handed_in(folder, tally):
    visit = after(folder, "?page=exam&seed=1", *[answer(0), {"do": "confirm"}] * (EXAM_LENGTH - 1))
    assert tally.totals() == {}
    for tap in (answer(0), {"do": "confirm"}, {"do": "confirm"}):
        visit.tap(tap)
    assert sum(asked for asked, _ in tally.totals().values()) == EXAM_LENGTH


def test_merged_and_imported_progress_is_not_counted(folder, tally):
    merged, imported = (progress_text(Progress().answered(rule, False)) for rule in (3, 4))
    upload = {"do": "upload", "name": "a.json", "content": b64encode(imported.encode()).decode()}
    visit = after(folder, "?page=progress", {"do": "merge", "kept": merged, "number": 1}, upload)
    assert len(visit.learner.progress.answers) == 2
    assert tally.totals() == {}


def test_answers_that_could_not_be_written_go_with_the_next_batch(tmp_path):
    store = TestClub(tmp_path).open.store
    tally, path = Tally(store), store.path
    tally.count([(14, False)])
    store.path = tmp_path / "unplugged" / path.name
    tally.write()
    store.path = path
    tally.count([(14, True)])
    assert store.answers() == {}
    tally.write()
    tally.write()
    assert store.answers() == tally.totals() == {14: (2, 1)}


def test_the_rule_with_most_misses_comes_first_and_one_never_missed_is_left_out(folder, tally):
    tally.count([(3, False), (5, True), (14, False), (14, False), (14, True)])
    view = after(folder, "?page=misses").view()
    assert [(rule["number"], rule["detail"]) for rule in view["rules"]] == [
        (14, "2 wrong out of 3 (66%)"),
        (3, "1 wrong out of 1 (100%)"),
    ]
    assert [row["value"] for row in view["bars"]["rows"]] == [2, 1]


def test_the_chart_without_a_club_says_how_to_make_one():
    assert "lifitutor init" in after(None, "?page=misses").view()["intro"]
