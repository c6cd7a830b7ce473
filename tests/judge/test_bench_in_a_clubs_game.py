"""The bench, its files and the casebook at a club with its own game."""

import pytest

from lifitutor._app.club.cases import case_view
from lifitutor._app.common.text import href
from lifitutor._club.opening import no_club
from lifitutor._files.documents import Document
from lifitutor._game.sides import BLUE, RED
from lifitutor._judge.casebook import case_file, situation_of
from lifitutor._judge.cases import bundled_case, edge_cases
from lifitutor._judge.links import pack
from lifitutor._judge.situation import replay
from lifitutor._scenario.expectations import mismatches
from lifitutor._scenario.loading import scenario_of
from lifitutor._scenario.runner import run_scenario
from tests.club.ring import COFFEE, LIMIT, REWORDED, ring_club
from tests.clubs import TestClub
from tests.judge.judging import Judge, plain

FACING = {"phase": "battle", "red": {"field": {"ogre": 3}}, "blue": {"field": {"ogre": 3}}}
TWO_PROPHECIES = {
    "position": {"red": {"hand": ["bolt", "omen"], "deck": ["shield"]}, "blue": FACING["blue"]},
    "steps": [{"play": "bolt"}, {"play": "omen"}],
}


@pytest.fixture
def ring(tmp_path):
    return ring_club(tmp_path)


def bench(made, scenario):
    address = href(page="bench", s=pack({"scenario": {"steps": [], **scenario}}))
    return Judge(address, folder=made and made.open)


def plays_as_expected(file, club):
    steps = run_scenario(scenario_of(Document.parse(file.encode(), "file"), box=club.box))
    return steps and not any(fault for step in steps for fault in mismatches(step))


def test_a_battle_asks_for_the_dice_of_the_formula(ring):
    judge = bench(ring, {"position": FACING, "steps": [{"attack": "blue.ogre"}]})
    judge.tap("Roll for the battle")
    titles = [group["title"] for group in judge.view["panel"]["groups"] if group["title"]]
    assert titles == ["Die of Ogre (Red)"]
    judge.tap("6", "Try it")
    assert not judge.state.mercenaries(BLUE)
    assert judge.state.army(BLUE).fallen == 1


def test_the_counts_are_set_compared_and_told(ring):
    position = {"red": {"field": {"ogre": 20}, "lifi": {"forward": 1}}}
    judge = bench(ring, {"position": position})
    judge.tap("Arrived and fallen", "Red’s mercenaries that have arrived > 2", "Done", "Try…")
    judge.tap("Red spends")
    assert judge.state.winner is RED
    text = judge.shared["text"]
    assert all(part in text for part in ("Red’s arrivals: 2", "11-20, 1-10", "5 cards", LIMIT))
    judge.tap("What if").send(do="close")
    rows = judge.view["comparison"]["rows"]
    assert {"subject": "Red’s arrivals", "cells": ["2", "3"]} in rows


def test_switches_that_the_game_has_replaced_are_not_offered(ring):
    def titles(made):
        judge = bench(made, {}).tap("Readings")
        return " ".join(group["title"] for group in judge.view["panel"]["groups"])

    assert "battle is counted" in titles(None) and "battle is counted" not in titles(ring)
    assert "steps to spare" in titles(ring) and "steps to spare" not in titles(None)


def test_a_file_plays_the_same_with_or_without_the_club(ring):
    from_the_club, from_none = (bench(made, TWO_PROPHECIES) for made in (ring, None))
    assert from_the_club.verdicts != from_none.verdicts
    assert plays_as_expected(from_the_club.shared["file"], no_club())
    assert plays_as_expected(from_none.shared["file"], ring.club)


def test_a_file_brings_its_dice_to_a_club_with_others(tmp_path):
    moved = {"position": {"red": FACING["red"]}, "steps": [{"move": "ogre", "dice": [6, 5]}]}
    club = TestClub(tmp_path, "dice: {lifi: [[attack]], numbered: [4]}\n").club
    assert plays_as_expected(bench(None, moved).shared["file"], club)


@pytest.mark.parametrize("victory", ["[{towers: 2}]", "[{towers: 2}, {arrive: 2}]"])
def test_a_table_with_too_few_towers_to_win_can_still_be_shared(tmp_path, victory):
    made = TestClub(tmp_path, f"game: {{victory: {victory}}}\n")
    position = {"red": {"field": {"ogre": 9}, "lifi": {"forward": 1}}}
    steps = [{"use": "forward", "target": "ogre"}]
    judge = bench(made, {"board": {"squares": 9}, "position": position, "steps": steps})
    assert plays_as_expected(judge.shared["file"], no_club())


def test_a_scenarios_own_rule_is_quoted_in_place_of_the_clubs(ring):
    own = "No player can play more than 1 prophecy per turn."
    judge = bench(ring, TWO_PROPHECIES | {"game": {"rules": {"44": own}}})
    [note] = [
        e["basis"]["note"] for e in judge.view["steps"][-1]["lead"] if "44" in e["basis"]["label"]
    ]
    assert plain(note["texts"][0]) == own != COFFEE
    assert "rule 43 does not hold" in judge.view["other_game"][0]


def test_a_bundled_case_rules_as_its_story_says(ring):
    def told(club, name):
        played = replay(club, bundled_case(club, name))
        events = [e for step in played.steps for e in step.events if e.key != "game-reworded"]
        return [(event.key, event.args) for event in events]

    names = [case.name for case in edge_cases()]
    assert all(told(ring.club, name) == told(no_club(), name) for name in names)
    assert {bundled_case(ring.club, name).spec.game is None for name in names} == {True, False}


def test_a_lesson_that_keeps_our_limit_says_so_and_can_be_replayed_under_the_clubs(tmp_path):
    made = TestClub(tmp_path, "game: {hand_limit: 2}")
    judge = Judge("?page=bench&lesson=24&step=1", folder=made.open)
    assert "The limit is 4 cards" in judge.view["other_game"][0]
    assert judge.state.setup.game.hand_limit == 4
    judge.tap("Replay in the club’s game")
    assert (judge.state.setup.game.hand_limit, judge.view["other_game"]) == (2, [])
    assert judge.view["case"] is None


def test_a_ruling_on_a_reworded_rule_leads_with_the_clubs_words(tmp_path):
    made = TestClub(tmp_path, rules=f"2) {REWORDED}")
    position = {"red": {"hand": ["bolt"]}, "blue": {"field": {"dragon": 20}}}
    judge = bench(made, {"position": position, "steps": [{"play": "bolt", "target": "dragon"}]})
    assert REWORDED[:-1] in judge.ruling
    assert "assumed" in judge.certainty


def test_a_saved_case_outlives_the_rule_that_it_cited(ring):
    situation = bench(ring, TWO_PROPHECIES).desk.situation
    ring.open.store.save_case("Two", "", case_file(ring.club, situation))
    [case] = ring.club.cases
    assert case_view(ring.club, case, "en").changed is None
    settings = ring.folder / "club.yaml"
    settings.write_text(settings.read_text("utf-8").replace(f'43: "{LIMIT}", ', ""), "utf-8")
    view = case_view(ring.club, case, "en")
    assert view.changed and view.step.moves[0].verdict.id == "allowed"
    assert replay(ring.club, situation_of(ring.club, case)).steps
