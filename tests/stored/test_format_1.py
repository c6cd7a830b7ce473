"""What users of format 1 have stored must open, and mean the same, for ever.

The samples in 1/ are never edited or made again: when a test here fails, mend the code. A new
format gets a folder and a test file of its own, beside these. The product wrote the samples, apart
from those that stand for what people type or save from another program.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from lifitutor import load_scenario, position_of, run_scenario
from lifitutor._app import Visit
from lifitutor._app.common.address import read_address
from lifitutor._cli import app
from lifitutor._club.model import Decision
from lifitutor._club.opening import no_club
from lifitutor._club.store import Store
from lifitutor._club.watching import OpenFolder
from lifitutor._export.folder import ExportFolder
from lifitutor._files.card_examples import own_cards
from lifitutor._files.card_lists import read_card_list
from lifitutor._files.game_set import starter_set
from lifitutor._files.switches import SWITCHES
from lifitutor._game.assumptions import ASSUMPTIONS
from lifitutor._game.sides import Side
from lifitutor._judge.casebook import has_changed, ruling_today
from lifitutor._judge.cases import bundled_case
from lifitutor._judge.history import Lines
from lifitutor._judge.situation import replay
from lifitutor._learn.course import levels_by_id
from lifitutor._learn.progress import Answer, Mark, Progress
from lifitutor._learn.progress_file import exchange
from lifitutor._play.records import replayed
from lifitutor._scenario.expectations import mismatches
from lifitutor._widgets.copies import copy_notebooks
from lifitutor._wording import write_wording
from lifitutor._words import ExplainedError

SAMPLES = Path(__file__).parent / "1"
CARDS = {
    "orco": ("Orco", "normal", 4, 3, 2, ""),
    "maesta": ("Maestà", "special", 6, 5, 0, "if destroyed: draw 1 prophecy"),
    "saetta": ("Saetta", "prophecy", 0, 0, 0, "destroy 1 mercenary"),
    "tombola": ("Tombola", "prophecy", 0, 0, 0, ""),
}
PROGRESS = Progress(
    {"14.watch": Mark(1798000001000, True), "14.predict": Mark(1798000004000, False)},
    (Answer(1798000003000, 14, True), Answer(1798000005000, 7, False)),
    cleared_at=1798000000000,
)


def text_of(name):
    return (SAMPLES / name).read_text("utf-8").strip()


def copy_of(name, tmp_path):
    copy = shutil.copytree if (SAMPLES / name).is_dir() else shutil.copy
    return Path(copy(SAMPLES / name, tmp_path / Path(name).name))


def facts_of(card):
    wording = write_wording(card.abilities, "en")
    return card.name.it, card.kind, card.attack, card.defence, card.aggression, wording


def linked(name):
    return replay(
        no_club(), Lines.from_token(no_club(), read_address(text_of(name))["s"]).situation
    )


def check_shield_is_no_veto(steps):
    (step,) = steps
    setup, after = step.before.setup, position_of(step.after)
    assert (setup.board.squares, setup.board.towers) == (12, (3, 10))
    assert setup.readings.annul_annul == "first"
    assert (step.verdict, 14 in step.rules) == ("allowed", True)
    assert (after["red"]["hand"], after["red"]["grave"]) == (["omen"], ["bolt"])
    assert (after["blue"]["field"], after["blue"]["grave"]) == ({"troll": 8}, ["shield"])


@pytest.fixture
def folder(tmp_path):
    return OpenFolder(copy_of("club", tmp_path))


@pytest.fixture
def club(folder):
    return folder.club


@pytest.mark.parametrize("name", ["typed.yaml", "downloaded.yaml"])
def test_a_scenario(name):
    scenario = load_scenario(SAMPLES / "scenarios" / name)
    assert (scenario.title.en, scenario.rules) == ("A shield is no veto", (14,))
    check_shield_is_no_veto(steps := run_scenario(scenario))
    assert list(mismatches(steps[0])) == []


def test_a_drill():
    scenario = load_scenario(SAMPLES / "scenarios" / "drill.yaml")
    (step,) = run_scenario(scenario)
    assert scenario.question.ask.text.en.endswith("Must Giant stay in hand?")
    assert [choice.say.text.it for choice in scenario.question.choices] == ["Sì", "No"]
    assert (step.verdict, 1 in step.rules, list(mismatches(step))) == ("refused", True, [])


@pytest.mark.parametrize(
    "name", ["excel.csv", "calc.ods", "downloaded.xlsx", "typed.yaml", "printed.json"]
)
def test_a_card_list(name):
    cards = read_card_list((SAMPLES / "cards" / name).read_bytes(), name)
    assert {id: facts_of(card) for id, card in cards.designs.items()} == CARDS
    assert list(cards.faults) == ["tombola"]
    assert cards.designs["tombola"].printed == "Scambia le mani a caso"


@pytest.mark.parametrize(
    ("name", "first"),
    [("cards/template.en.xlsx", "Lancer (example)"), ("club/carte.xlsx", "Lanciere (esempio)")],
)
def test_a_templates_examples_are_still_not_taken_for_cards(name, first):
    cards = read_card_list((SAMPLES / name).read_bytes(), name)
    assert (len(cards.designs), next(iter(cards.designs.values())).name.it) == (4, first)
    assert own_cards(cards).designs == {}


def test_a_clubs_settings_and_rules_text(club):
    setup = club.box.setup
    assert (club.name, setup.opening_hand, setup.turn_limit) == ("Circolo", 1, 50)
    assert (setup.board.squares, setup.board.towers) == (20, (6, 15))
    special = [(square, write_wording((ability,), "en")) for square, ability in setup.board.special]
    assert special == [(4, "draw 1 prophecy")]
    assert setup.dice.lifi == (("attack", "defence", "draw"), ("summon", "copy"))
    assert setup.dice.numbered == (6, 8)
    assert club.box.decks == (("orco", "saetta"), ("maesta",))
    assert club.rules_text == {1: "Niente speciali sulle torri.", 90: "Chi perde offre il caffè."}


def test_a_clubs_cards_with_one_that_a_judge_confirmed(club):
    confirmed = {"tombola": ("Tombola", "prophecy", 0, 0, 0, "any time: by hand")}
    assert {id: facts_of(card) for id, card in club.cards.items()} == CARDS | confirmed


def test_a_clubs_decisions_where_the_judges_override_the_settings(club):
    day, setup = "2026-12-25", club.box.setup
    assert list(club.decisions.values()) == [
        Decision("reading", "annul_annul", "unknown", date=day),
        Decision("assumption", "battle_tie", "settled", {"battle_tie": "both"}),
        Decision("reading", "mass", "settled", {"mass": "several"}, date=day),
        Decision("assumption", "winning", "settled", {"victory": "enemy_towers"}, date=day),
        Decision("assumption", "piles", "settled", date=day),
        Decision("assumption", "traps", "own_words", words="Si posano coperti", date=day),
    ]
    assert (setup.readings.annul_annul, setup.readings.mass) == ("last", "several")
    assert (setup.house_rules.battle_tie, setup.house_rules.victory) == ("both", "enemy_towers")


def test_a_casebook_with_one_ruling_that_a_later_decision_changed(club, folder):
    assert [(c.id, c.title, c.note, c.date, has_changed(club, c)) for c in club.cases] == [
        (2, "Frana su due", "In finale", "2026-12-25", True),
        (3, "Saetta sull’orco", "", "2026-12-25", False),
    ]
    graves = [position_of(ruling_today(club, case).state)["blue"]["grave"] for case in club.cases]
    assert [sorted(grave) for grave in graves] == [["dragon", "wolf"], ["orco"]]
    assert (
        Visit("en", "page=bench&saved=3", folder=folder).view()["case"]["title"]
        == "Saetta sull’orco"
    )


def test_a_clubs_own_scenario(club):
    played = replay(club, bundled_case(club, "club/saetta"))
    assert position_of(played.state)["blue"]["grave"] == ["orco"]


def test_a_clubs_tally_and_passphrase_and_that_its_store_can_be_added_to(folder):
    assert folder.store.answers() == {7: (1, 1), 14: (2, 1)}
    with pytest.raises(ExplainedError, match="not the judges"):
        folder.gate.enter("pane e burro")
    folder.as_judge(folder.gate.enter("pane e salame")).save_case("Un'altra", "", "{}")
    assert [case.id for case in folder.store.read().cases] == [2, 3, 4]


@pytest.mark.parametrize("name", ["avvia.bat", "avvia.command"])
def test_a_launchers_command_still_serves_the_room(name, club, monkeypatch):
    served = []
    monkeypatch.setattr("lifitutor._web.server.serve", lambda *given: served.append(given))
    monkeypatch.chdir(club.folder)
    (line,) = (line for line in text_of(f"club/{name}").splitlines() if " serve " in line)
    result = CliRunner().invoke(app, line[line.index("serve") :].split())
    [(*options, folder)] = served
    assert (result.exit_code, options) == (0, [5006, True, "it", True])
    assert folder.club.name == "Circolo"


def test_a_progress_file(tmp_path):
    assert exchange(copy_of("progress.json", tmp_path), Progress()) == (PROGRESS, None)


def test_a_bench_link():
    check_shield_is_no_veto(linked("links/bench.txt").steps)


def test_a_bench_link_shows_the_starter_cards_and_board_that_it_was_made_with():
    """A link only names them, and the file beside it spells them out. To change what a starter card
    is or does, add a card with a new id, and leave the old one out of the decks."""
    then = load_scenario(SAMPLES / "links" / "starter-set.yaml").start
    now = linked("links/starter-set.txt").scenario.start

    def cards(state):
        deck = state.army(state.turn).deck
        return {card.id: (card.name.en, *facts_of(card)) for card in deck}

    assert cards(then)["knight"] == ("Knight", "Cavaliere", "normal", 4, 3, 1, "")
    assert cards(now) == cards(then)
    assert (now.setup.board, now.setup.dice.numbered) == (then.setup.board, (6, 6))


@pytest.mark.parametrize("address", text_of("links/addresses.txt").split())
def test_an_address_opens_and_keeps_all_its_parts(address, folder):
    view = Visit("it", address, folder=folder).view()
    assert view["problem"] is None
    assert read_address(address).items() <= read_address(view["address"]).items()


@pytest.mark.parametrize("address", ["lesson=14&step=1", "case=readings/mass.several"])
def test_an_address_that_names_a_situation_puts_it_on_the_bench(address):
    view = Visit("en", f"?page=bench&{address}").view()
    assert (view["notice"], len(view["steps"])) == (None, 1)


def test_the_names_that_files_links_and_progress_use_are_all_still_known():
    """A link leaves out each switch that is at its first option, so that must stay the first."""
    names = json.loads(text_of("names.json"))
    for switch, options in names["switches"].items():
        assert SWITCHES[switch][0] == options[0]
        assert set(SWITCHES[switch]) >= set(options)
    assert set(ASSUMPTIONS) >= set(names["assumptions"])
    assert set(levels_by_id()) >= set(names["levels"])
    assert all(bundled_case(no_club(), name).data["steps"] for name in names["cases"])


def recalling(screen, kept):
    visit = Visit("en", f"page={screen}", owns_page=True)
    visit.tap({"do": "recall", "kept": kept})
    return visit


def test_the_progress_that_a_browser_kept():
    visit = Visit("en", owns_page=True)
    visit.tap({"do": "merge", "kept": text_of("browser/lifitutor.progress"), "number": 1})
    assert (visit.problem, visit.learner.progress) == (None, PROGRESS)


def test_the_bench_that_a_browser_kept():
    bench = recalling("bench", text_of("browser/lifitutor.bench")).screen.desk.history
    check_shield_is_no_veto(replay(no_club(), bench.now.situation).steps)
    assert (bench.past, bench.future) == ((Lines(),), ())


def test_the_practice_game_that_a_browser_kept():
    resumed = replayed(text_of("browser/lifitutor.practice"), starter_set())
    match, met = resumed.match, resumed.met
    field = [(placed.card.id, placed.square) for placed in match.view.field]
    assert (match.seed, field, met) == (93, [("drummer", 1)], {1})


def test_the_unfinished_exam_that_a_browser_kept():
    kept = text_of("browser/lifitutor.exam")
    assert kept in json.dumps(recalling("exam", kept).view() | {"kept": None})
    exam = Visit("en", kept).screen
    assert (exam.grade, exam.seed, exam.answers) == ("player", 7, (0, 1))


def test_an_export_is_still_known_as_ours_and_replaced(tmp_path):
    folder = copy_of("export", tmp_path)
    ExportFolder(folder).replace_with({"index.html": b"new"})
    assert (folder / "index.html").read_text() == "new"


def test_a_notebook_that_was_not_changed_is_still_known_as_ours_and_updated(tmp_path):
    folder = copy_of("notebooks", tmp_path)
    # The sample has another suffix, or pytest would run it.
    notebook = (folder / "0-start.json").rename(folder / "0-start.ipynb")
    (tmp_path / notebook.name).write_text('{"cells": []}')
    assert copy_notebooks(tmp_path, folder, None) == []
    assert notebook.read_text() == '{"cells": []}'


def as_newer(path):
    content = path.read_bytes()
    newer = content.replace(b"format: 1", b"format: 99").replace(b'"format":1', b'"format":99')
    assert newer != content
    path.write_bytes(newer)
    return newer


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("scenarios/downloaded.yaml", load_scenario),
        ("cards/typed.yaml", lambda path: read_card_list(path.read_bytes(), path.name)),
        ("club/club.yaml", lambda path: OpenFolder(path.parent)),
    ],
)
def test_a_newer_file_is_refused_as_such(name, opening, tmp_path):
    as_newer(path := copy_of(name, tmp_path))
    with pytest.raises(ExplainedError, match="newer lifitutor"):
        opening(path)


def test_a_newer_store_is_neither_read_nor_written(tmp_path):
    path = copy_of("club/club.db", tmp_path)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    newer, store = path.read_bytes(), Store(tmp_path)
    for use in (store.read, lambda: store.count_answers({1: (1, 1)})):
        with pytest.raises(ExplainedError, match="newer lifitutor"):
            use()
    assert path.read_bytes() == newer


def test_a_newer_progress_file_is_not_written_over(tmp_path):
    newer = as_newer(path := copy_of("progress.json", tmp_path))
    _, trouble = exchange(path, Progress().passed("1.do", 1))
    assert ("newer lifitutor" in trouble.say("en"), path.read_bytes()) == (True, newer)


def test_newer_progress_in_a_browser_is_set_aside(tmp_path):
    newer, visit = as_newer(copy_of("progress.json", tmp_path)), Visit("en", owns_page=True)
    visit.tap({"do": "merge", "kept": newer.decode(), "number": 1})
    view = visit.view()
    assert ("newer lifitutor" in view["problem"], view["learner"]["unreadable"]) == (True, True)


def test_a_newer_practice_game_is_told_and_stays_in_the_browser(tmp_path):
    newer = as_newer(copy_of("browser/lifitutor.practice", tmp_path)).decode()
    view = recalling("practice", newer).view()
    assert (bool(view["notice"]), view["kept"]) == (True, newer)


def test_a_newer_bench_history_is_told_and_stays_in_the_browser():
    newer = "2" + text_of("browser/lifitutor.bench")[1:]
    view = recalling("bench", newer).view()
    assert ("newer lifitutor" in view["notice"], view["kept"]) == (True, newer)


def test_a_newer_link_is_refused_as_such():
    link = text_of("links/bench.txt").replace("s=1.", "s=99.")
    assert "newer" in Visit("en", link).view()["notice"]


def test_a_club_that_entered_its_own_game(tmp_path):
    club = OpenFolder(copy_of("own-game", tmp_path)).club
    board, game = club.box.setup.board, club.box.setup.game
    assert (board.route(Side.BLUE), board.towers) == ((5, 6, 7, 8, 1, 2, 3, 4), (2, 6))
    assert (game.hand_limit, game.victory.fallen, game.battle.attacker[-1]) == (5, 4, "die")
    assert ([*club.rules_text], club.same_meaning) == ([24, 43], {24})
    assert (club.photo.spots[0], [*club.card_pictures], club.notices) == ((100, 500), ["gigi"], ())
