"""Whatever happens to the club's folder, a save takes effect or says that it did not."""

import shutil
import sqlite3
from base64 import b64encode
from contextlib import closing
from datetime import date, timedelta

import pytest
from typer.testing import CliRunner

from lifitutor._cli import app
from lifitutor._club import store
from lifitutor._club.backups import DAYS_KEPT, backups_in
from lifitutor._club.model import Decision
from lifitutor._club.watching import OpenFolder
from tests.club.judges import Member, on_the_bench
from tests.clubs import CARDS, TestClub

MASS = "readings.mass"


@pytest.fixture
def club(tmp_path):
    return TestClub(tmp_path, cards=CARDS)


@pytest.fixture
def judge(club):
    return Member(club, "page=questions").signed_in(club.passphrase)


@pytest.fixture
def lock(club, monkeypatch):
    """Holds the store as another program would, until it is closed."""
    monkeypatch.setattr(store.Store._writing.__wrapped__, "__defaults__", (0.01,))
    monkeypatch.setattr(store.Store._reading.__wrapped__, "__defaults__", (0.01,))

    def hold(how="EXCLUSIVE"):
        db = sqlite3.connect(club.open.store.path, isolation_level=None)
        db.execute(f"BEGIN {how}")
        return closing(db)

    return hold


def run(*arguments, typed=None):
    return CliRunner().invoke(app, [*map(str, arguments), "--lang", "en"], input=typed)


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)


LOSSES = {
    "deleted": lambda path: path.unlink(),
    "cut to nothing": lambda path: path.write_bytes(b""),
    "decisions deleted": lambda path: execute(path, "DELETE FROM decisions"),
    "cases deleted": lambda path: execute(path, "DELETE FROM cases"),
    "an older file put back": lambda path: shutil.copy(path.parent.parent / "older.db", path),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_store_that_has_lost_something_is_told_stood_in_for_and_restored(club, judge, loss):
    path = club.open.store.path
    shutil.copy(path, club.folder.parent / "older.db")
    judge.decide(MASS, "several")
    judge.save(on_the_bench())
    whole = club.open.store.read()
    LOSSES[loss](path)

    for folder in (club.open, OpenFolder(club.folder)):
        folder.keep_a_copy()
        assert "has lost something" in folder.problem.say("en")
        assert (folder.club.box.setup.readings.mass, folder.club.cases) == ("several", whole.cases)
    assert "has lost something" in run("ask", "14", "--club", club.folder).stderr
    assert "Nothing was saved" in judge.save(on_the_bench(), "Another")["notice"]

    restored = run("restore", "--club", club.folder, typed="\n")
    assert "1 decision, 1 case" in restored.stdout
    club.open.refresh()
    assert (club.open.store.read(), judge.view["problem"]) == (whole, None)
    assert "saved" in judge.save(on_the_bench(), "Another")["panel"]


def test_the_club_may_start_afresh_and_its_copies_are_not_lost(club, judge):
    judge.decide(MASS, "several")
    club.open.store.path.unlink()
    assert "from 0 to 1" in run("restore", "--club", club.folder, typed="7\n0\n").stderr
    assert (club.club.decisions, club.open.problem) == ({}, None)
    [kept] = club.folder.glob("backups/*/club-*.db")
    assert store.Store(kept.parent, kept.name).read().decisions


def test_a_damaged_store_is_replaced_and_kept(club, judge):
    judge.decide(MASS, "several")
    club.open.store.path.write_text("not a database")
    assert run("restore", "--club", club.folder, typed="1\n").exit_code == 0
    assert OpenFolder(club.folder).club.decisions
    assert [path.read_text() for path in club.folder.glob("backups/*/club.db")] == [
        "not a database"
    ]


def test_a_store_that_is_gone_with_no_copy_is_told(club):
    assert not run("ask", "14", "--club", club.folder).stderr
    club.open.store.path.unlink()
    assert "club.db is missing or empty" in run("ask", "14", "--club", club.folder).stderr
    assert "no copy" in run("restore", "--club", club.folder).stderr


def test_a_copy_is_kept_for_each_of_the_latest_days_and_an_older_one_can_be_picked(club, judge):
    club.open.keep_a_copy()
    [first] = backups_in(club.folder)
    for days in range(1, DAYS_KEPT + 5):
        shutil.copy(first.path, first.path.with_name(f"club-{date.today() - timedelta(days)}.db"))
    judge.decide(MASS, "several")
    held = [len(backup.stored.decisions) for backup in backups_in(club.folder)]
    assert held == [1] + [0] * (DAYS_KEPT - 1)
    run("restore", "--club", club.folder, typed="2\n")
    assert (club.club.decisions, club.open.problem) == ({}, None)


def test_a_copy_that_cannot_be_made_is_told_to_judges_and_the_save_holds(club, judge):
    (club.folder / "backups").write_text("in the way")
    assert judge.decide(MASS, "several")["sort"] == "club"
    assert "cannot be copied" in judge.view["problem"]
    assert Member(club, "page=questions").view["problem"] is None


@pytest.mark.parametrize("how", ["EXCLUSIVE", "IMMEDIATE"])
def test_under_another_programs_lock_only_the_save_fails_and_it_can_be_made_again(
    club, judge, lock, how
):
    judge.open_save_form(on_the_bench())
    with lock(how):
        view = judge.tap("save", title="Frana")
        assert "another program is holding club.db" in view["notice"]
        assert view["judge"]["signed_in"] and "save" in view["panel"]
        club.open.refresh()
        assert Member(club, "?rule=14").view["problem"] is None
    judge.tap("save", title="Frana")
    assert [case.title for case in club.club.cases] == ["Frana"]


@pytest.mark.parametrize("name", ["club.yaml", "mazzo.csv", "regole.txt"])
def test_decisions_and_cases_take_effect_while_a_file_has_a_mistake(club, judge, name):
    path = club.folder / name
    before = path.read_bytes() if path.exists() else None
    path.write_text("nome;tipo;attacco\nGigi;boh;: [")
    assert club.club.cards and name in judge.view["problem"]
    for answer in ("several", "all"):
        assert judge.decide(MASS, answer)["sort"] == "club"
        assert club.open.club.box.setup.readings.mass == answer
    judge.save(on_the_bench())
    assert club.open.club.cases and judge.view["problem"]
    path.write_bytes(before) if before else path.unlink()
    assert club.club.cases and judge.view["problem"] is None


def test_a_save_that_is_made_again_is_stored_once(club, judge):
    for _ in range(2):
        assert "saved" in judge.save(on_the_bench(), "Frana", "Vista al tavolo 2")["panel"]
    revision = club.club.revision
    for _ in range(2):
        club.open.store.decide(Decision("reading", "mass", "settled", {"mass": "all"}), revision)
    stored = club.open.store.read()
    assert (len(stored.cases), len(stored.decisions)) == (1, 1)
    judge.save(on_the_bench(), "Frana", "Vista al tavolo 3")
    assert len(club.club.cases) == 2


@pytest.mark.parametrize("mistake", ["board: {squares: trenta}", "name: ["])
def test_a_list_adopted_while_another_file_has_a_mistake_is_said_to_wait(club, judge, mistake):
    (club.folder / "club.yaml").write_text(mistake)
    judge.tap("go", address="page=import")
    content = b64encode(CARDS.replace("Gigi", "Pino").encode()).decode()
    view = judge.tap("upload", name="carte.csv", content=content)
    while view["reading"]:
        view = judge.tap("read_on")
    assert "not in use yet" in judge.tap("adopt")["done"]["summary"]
    (club.folder / "club.yaml").write_text("name: Circolo")
    assert "pino" in club.club.cards and "not in use" not in judge.view["done"]["summary"]


def test_a_refusal_for_want_of_the_passphrase_goes_on_signing_in(club):
    member = Member(club)
    assert "passphrase" in member.save(on_the_bench())["notice"]
    assert member.signed_in(club.passphrase).view["notice"] is None


def test_an_open_card_follows_a_new_list_and_is_not_confirmed_unread(club, judge):
    read = judge.tap("go", address="page=cards&card=tombola")["form"]["edition"]
    (club.folder / "mazzo.csv").write_text(CARDS.replace("a caso", "al buio"), "utf-8")
    club.open.refresh()
    view = judge.tap("confirm", edition=read)
    assert "al buio" in view["entries"][0]["face"]["text"] and "changed" in view["form"]["refusal"]
    assert judge.tap("confirm", edition=view["form"]["edition"])["form"]["done"]
    (club.folder / "mazzo.csv").write_text(CARDS.replace("Tombola", "Morra"), "utf-8")
    club.open.refresh()
    assert "Morra" in [entry["face"]["name"] for entry in judge.view["entries"]]


def test_a_game_under_way_follows_the_club_or_says_that_it_does_not(club):
    player = Member(club, "page=practice&game=3")
    view = player.tap("start")
    for _ in range(12):
        view = player.tap(
            "choose", key=next(o["key"] for o in view["offers"] if o["key"]), lang="en"
        )
    club.decide("assumption", "battle_tie", battle_tie="both")
    assert player.view["notice"] is None
    assert player.visit.screen.session.match.view.setup == club.club.box.setup
    (club.folder / "mazzo.csv").write_text(CARDS.replace("Gigi", "Pino"), "utf-8")
    club.open.refresh()
    assert "goes on as it began" in player.view["notice"] and player.view["beats"] == view["beats"]
    player.tap("leave")
    assert player.tap("start")["notice"] is None


@pytest.mark.parametrize("page", ["cards", "import"])
def test_what_was_left_out_of_the_folder_is_named_on_the_pages_about_cards(club, page):
    member = Member(club, f"page={page}")
    assert member.view["notices"] is None
    (club.folder / "soci.csv").write_text("nome;cognome;telefono\nAda;Rossi;123\n")
    club.open.refresh()
    [line] = member.view["notices"]["lines"]
    assert line.startswith("soci.csv") and member.view["problem"] is None
