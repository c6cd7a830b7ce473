"""Wherever a ruling rests on a point that the club put in its own words, those words lead."""

import json

import pytest
from typer.testing import CliRunner

from lifitutor import load_scenario, run_scenario
from lifitutor._app import Position
from lifitutor._app.bench.account import comparison_view
from lifitutor._cli import app
from lifitutor._club.opening import no_club
from lifitutor._judge.cases import bundled_case
from lifitutor._judge.exporting import ruling_text
from lifitutor._judge.history import Lines
from lifitutor._scenario.certainty import certainty_of
from lifitutor._scenario.lessons import SCENARIOS
from lifitutor._scenario.points import points_cited, points_in_doubt
from tests.club.judges import Member, on_the_bench
from tests.clubs import TestClub
from tests.follow.decided import club_with
from tests.follow.test_practice_at_a_club import SMALL_GAME, screens_of_a_game
from tests.wire import shown

WORDS = "We {toss} a <b>coin</b>"
NOT_PLAYED = "could not play by this decision"
BATTLE = "assumptions/battle"


@pytest.fixture
def club(tmp_path):
    return TestClub(tmp_path)


def word(club, sort, about):
    return club.decide(sort, about, "own_words", WORDS)


def leads(view):
    return WORDS in view["at_club"]["text"] and NOT_PLAYED in view["at_club"]["text"]


def terminal(club, *arguments):
    done = CliRunner().invoke(app, [*arguments, "--club", str(club.folder), "--lang=en"])
    assert done.exit_code == 0, done.output
    return done.output


def test_the_bench_leads_with_them_and_no_longer_calls_the_point_open(club):
    word(club, "reading", "mass")
    step = Member(club, on_the_bench()).view["steps"][-1]
    assert leads(step)
    assert Member(club, on_the_bench()).view["announcement"].startswith("At your club")
    assert [each["sort"] for each in step["certainty"]["headlines"]] == ["club"]
    assert "cannot play by" in step["certainty"]["headlines"][0]["label"]
    assert (step["certainty"]["readings"], step["certainty"]["open"]) == ([], None)


def test_a_ruling_on_something_else_is_left_alone(club):
    before = Member(club, on_the_bench()).view["steps"]
    word(club, "assumption", "battle_tie")
    assert Member(club, on_the_bench()).view["steps"] == before


@pytest.mark.parametrize("sort", ["reading", "assumption"])
def test_they_lead_a_ruling_that_depends_on_the_point_without_citing_it(club, sort):
    path, index, about = next(
        (path, index, about)
        for path in sorted((SCENARIOS / "edge").glob("*.yaml"))
        for index, step in enumerate(run_scenario(load_scenario(path)))
        for found, about in sorted(points_in_doubt(certainty_of(step)) - points_cited(step.events))
        if found == sort
    )
    word(club, sort, about)
    assert leads(Member(club, f"page=bench&case=edge/{path.stem}").view["steps"][index])


def test_both_of_two_lines_are_led_by_them(club):
    now, situation = word(club, "assumption", "battle"), bundled_case(no_club(), BATTLE)
    columns = comparison_view(now, situation, situation, "en").columns
    assert [WORDS in column.at_club.text for column in columns] == [True, True]


def test_the_copied_ruling_has_them_before_the_verdict(club):
    now = word(club, "assumption", "battle")
    text = ruling_text(now, Lines(bundled_case(now, BATTLE)), "en")
    assert text.index(WORDS) < text.index(NOT_PLAYED) < text.index("→")
    assert "[The club does this differently]" in text
    assert "text settles" not in text


def test_a_saved_case_has_them_in_the_casebook_in_ask_and_in_the_terminal(club):
    Member(club).signed_in(club.passphrase).save(on_the_bench(), "Landslide")
    word(club, "reading", "mass")
    for address in ("page=casebook", "page=ask&q=landslide"):
        assert leads(Member(club, address).view["cases"][0]["step"])
    assert NOT_PLAYED in " ".join(terminal(club, "ask", "landslide").split())


def test_ask_shows_them_with_the_rule_that_they_are_about(club):
    word(club, "reading", "duplicates")
    assert WORDS in Member(club, "page=ask&q=42").view["best"]["at_club"]["text"]


def test_a_quick_verdict_says_them_first_and_does_not_weigh_our_options(club):
    word(club, "reading", "mass")
    dispute = "page=quick&what=prophecy&does=destroy_two&turn=own&to="
    assert Member(club, f"{dispute}normal").view["verdict"]["answer"]["at_club"] is None
    view = Member(club, f"{dispute}special").view
    assert leads(view["verdict"]["answer"])
    assert view["announcement"].startswith("At your club")
    assert "stakes" not in view["verdict"]["answer"]["certainty"]


def test_the_deck_check_has_them_only_when_a_card_is_shared(club):
    word(club, "reading", "duplicates")
    address = "page=decks&red-mercenary=Knight&blue-mercenary="
    assert all(map(leads, Member(club, f"{address}Knight").view["results"]))
    assert "at_club" not in Member(club, f"{address}Ogre").view["results"][0]


def test_run_has_them_in_text_and_in_json(club):
    word(club, "assumption", "battle")
    path = str(SCENARIOS / f"{BATTLE}.yaml")
    text = terminal(club, "run", path)
    assert text.index(WORDS) < text.index("→")
    step = json.loads(terminal(club, "run", path, "--json"))["steps"][0]
    assert step["own_words"] == [{"sort": "assumption", "about": "battle", "words": WORDS}]


def test_a_notebooks_drawing_of_a_step_begins_with_them(club):
    step = run_scenario(load_scenario(SCENARIOS / f"{BATTLE}.yaml"))[0]
    view = Position(step.after, step.events).view(word(club, "assumption", "battle"), "en")
    assert WORDS in view.events[0].spoken


def test_the_preview_of_a_new_decision_has_them_on_the_ruling_of_today(club):
    judge = Member(club).signed_in(club.passphrase)
    judge.save(on_the_bench())
    word(club, "reading", "mass")
    now, after = judge.propose("readings.mass", "several")["changes"][0]["columns"]
    assert leads(now)
    assert "at_club" not in after


def test_a_practice_game_begins_with_them_each_beat_that_rests_on_them(tmp_path):
    club = word(club_with(tmp_path, SMALL_GAME), "assumption", "winning")
    views = (shown(screen, club, "en") for screen in screens_of_a_game(club, 3))
    seen = set()
    for events in (view["beats"][0]["events"] for view in views):
        is_led = WORDS in str(events[0]["text"])
        seen.add((is_led, "does this differently" in json.dumps(events)))
    assert seen >= {(False, False), (True, False)}
    assert (False, True) not in seen


def test_a_practice_games_goal_and_deal_are_led_by_them(club):
    word(club, "assumption", "winning")
    assert WORDS in str(Member(club, "page=practice").view["intro"]["goal"])
    now = word(club, "assumption", "setup")
    deal = shown(next(screens_of_a_game(now, 3)), now, "en")["beats"][-1]["events"]
    assert WORDS in str(deal[0]["text"])
