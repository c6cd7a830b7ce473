"""The edge cases that the engine finds: by the command, from Python, and on the pages."""

import json

import pytest
from typer.testing import CliRunner

import lifitutor as lt
from lifitutor._app import Visit
from lifitutor._cli import app
from lifitutor._club.opening import no_club
from lifitutor._game.values import replace
from lifitutor._judge.edges import frequency, search
from lifitutor._judge.edges.cases import case_of
from tests.clubs import CARDS, TestClub

LOOPING = """\
Fenice;normale;1;1;0;se viene distrutto: riporta in vita 1 mercenario
Frana;profezia;;;;distruggi tutti i mercenari
Ombra;speciale;1;1;0;ogni volta che un mercenario viene riportato in vita: distruggi quel mercenario
"""


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(frequency, "_STEPS", 1500)
    yield
    frequency._sample.cache_clear()


def command(*arguments):
    return CliRunner().invoke(app, ["edges", "--jobs", "1", "--lang", "en", *map(str, arguments)])


@pytest.mark.parametrize("settings", ["", "game: {hand_limit: 5}\nboard: {squares: 20}\n"])
def test_each_case_replays_anywhere_with_the_doubts_that_it_lists(tmp_path, settings):
    made = TestClub(tmp_path, settings, CARDS)
    result = command("--club", made.folder, "--json")
    data = json.loads(result.stdout)
    assert data["unread"] == ["tombola"] and "left out" in result.stderr
    assert len(data["cases"]) > 10 and not data["sampled"]
    for case in data["cases"]:
        (file := tmp_path / "case.yaml").write_text(json.dumps(case["scenario"]))
        assert CliRunner().invoke(app, ["run", str(file)]).exit_code == 0
        [step] = lt.run_scenario(lt.load_scenario(file))
        assert list(lt.certainty_of(step).depends_on) == case["depends_on"]
        assert set(lt.certainty_of(step).assumes) >= set(case["assumes"])
        assert (case["depends_on"] or case["assumes"]) and sorted(step.rules) == case["rules"]
    pairs = [case for case in data["cases"] if set(case["cards"]) == {"saetta", "nonna"}]
    assert "single_on_special" in pairs[0]["depends_on"]
    often = [case["per_game"] for case in data["cases"]]
    assert often == sorted(often, reverse=True) and often[0] > 0


def test_what_the_club_has_decided_is_no_edge_case(tmp_path):
    made = TestClub(tmp_path, cards=CARDS)
    made.decide("reading", "single_on_special", single_on_special="resolves")
    found = lt.edges(["saetta", "nonna"], club=made.folder, jobs=1)
    assert len(found) and "single_on_special" not in found.depends_on.sum()


def test_alike_cases_are_merged_and_no_card_can_be_taken_off_one():
    cards = ["poison", "bolt", "dragon", "giant", "shield", "veto", "pit"]
    edges = search.find_edges(no_club(), cards).found
    [edge] = [each for each in edges if "single_on_special" in each.case.certainty.depends_on]
    assert {frozenset(each) for each in edge.alike} == {
        frozenset([one, other]) for one in cards[:2] for other in cards[2:4]
    }
    for each in edges:
        trial, before = each.case.trial, each.case.points
        for piece in (piece for piece in trial.pieces if piece.card not in trial.named):
            fewer = tuple(other for other in trial.pieces if other is not piece)
            case = case_of(replace(trial, pieces=fewer), no_club().box)
            new = [point for point in case.points - before if point.is_open] if case else []
            assert not case or new or not each.points <= case.points or case.step.last_failures


def test_a_loop_comes_first(tmp_path):
    made = TestClub(tmp_path, cards=CARDS.splitlines(keepends=True)[0] + LOOPING)
    found = lt.edges(club=made.folder, jobs=1)
    assert found.loop[0] and not found.loop.iloc[-1]
    assert "loops" in lt.certainty_of(lt.run_scenario(found.scenario[0])[0]).assumes


def test_with_many_cards_it_samples_and_says_so(monkeypatch):
    monkeypatch.setattr(search, "MOST_PAIRS", 4)
    result = command("--card", "quake", "--card", "ogre", "--card", "veto")
    assert "only a sample of the pairs was tried: 4 of 6" in result.stdout
    with pytest.warns(UserWarning, match="4"):
        lt.edges(["quake", "ogre", "veto"], jobs=1)


def test_two_processes_find_the_same():
    one, two = (lt.edges(["quake", "archer"], jobs=n).drop(columns="scenario") for n in (1, 2))
    assert one.equals(two) and "mass_powers" in one.depends_on.sum()


def test_an_unknown_card_and_a_board_with_no_room_are_clear_errors(tmp_path):
    assert "quake" in command("--card", "quak").stderr
    made = TestClub(tmp_path, "board: {squares: 4, towers: [2, 3], special: {}}\n")
    assert "three plain squares" in command("--club", made.folder).stderr
    view = Visit("en", "?page=cards&card=quake&rulings=1", folder=made.open).view()
    assert "three plain squares" in view["rulings"]["remarks"][0]


def rulings_of(card, lang="en"):
    [entry] = Visit(lang, f"?page=cards&card={card}").view()["entries"]
    groups = Visit(lang, entry["to_rulings"]["href"]).view()["rulings"]["groups"]
    return {group["title"]: group["rulings"] for group in groups}


def test_a_cards_page_has_the_rulings_that_are_its_own():
    assert rulings_of("squire") == {}
    settled, unsettled = rulings_of("giant").values()
    assert "Red summons Giant onto square 6" in [each["deeds"][0]["text"] for each in settled]
    assert any("Single destruction" in each["title"] for each in unsettled)
    for each in (*settled, *unsettled):
        bench = Visit("en", each["bench"]["href"]).view()
        assert bench["problem"] is None and "Giant" in each["scene"]
        assert bench["steps"][-1]["moves"][0]["verdict"] == each["deeds"][0]["verdict"]


def test_every_cards_rulings_can_be_told_in_italian():
    told = [rulings_of(card, "it") for card in list(lt.cards())[::6]]
    assert sum(map(bool, told)) > 4


@pytest.mark.parametrize("key", ["readings.single_on_special", "assumptions.annulled"])
def test_a_question_is_asked_with_the_clubs_own_cards(tmp_path, key):
    made = TestClub(tmp_path, cards=CARDS)
    view = Visit("en", f"?page=questions&show={key}", folder=made.open).view()
    groups = (group for section in view["sections"] for group in section["groups"])
    [[example]] = [q["examples"] for group in groups for q in group["questions"] if q["key"] == key]
    assert {"Saetta", "Nonna", "Niet", "Gigi"} & set(example["title"].split())
    assert Visit("en", example["bench"]["href"], folder=made.open).view()["problem"] is None
