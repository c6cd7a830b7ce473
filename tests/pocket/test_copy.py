"""What the pocket app has of a club, and what it lets a member do."""

import pickle
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from lifitutor._app import Visit
from lifitutor._app.shell.menu import SCREENS
from lifitutor._club.copy import CopiedFolder, public_copy
from lifitutor._pocket.club import club_files
from lifitutor._pocket.host import CLUB_FILE
from tests.club.judges import Member, on_the_bench
from tests.clubs import CARDS, TestClub
from tests.judge.judging import Judge


@pytest.fixture
def club(tmp_path):
    club = TestClub(tmp_path, cards=CARDS)
    Member(club, "page=casebook").signed_in(club.passphrase).save(on_the_bench(), "La finale")
    club.decide("assumption", "winning", "own_words", "Vince chi ride")
    club.open.store.count_answers({14: (987_654, 876_543)})
    return club


def exported(club, casebook=True):
    return club_files(public_copy(club.club, date.today(), casebook=casebook))[CLUB_FILE]


def visit(club, address, days_old=0):
    copy = public_copy(club.club, date.today() - timedelta(days_old), casebook=True)
    return Visit("en", address, folder=CopiedFolder(copy), owns_page=True)


def test_nothing_private_is_exported(club, tmp_path):
    with closing(sqlite3.connect(club.folder / "club.db")) as store:
        (hashed,) = store.execute("select value from facts where name = 'passphrase'").fetchone()
    secrets = [hashed[-24:].encode()]
    secrets += [club.passphrase.encode(), tmp_path.name.encode(), pickle.dumps(987_654, 2)[2:-1]]
    assert b"Vince chi ride" in (content := exported(club))
    assert [each for each in secrets if each in content] == []


def test_the_casebook_can_be_left_out(club):
    assert b"La finale" in exported(club)
    assert b"La finale" not in exported(club, casebook=False)


def test_the_copy_says_how_old_it_is(club):
    assert "(9 days ago)" in visit(club, "?page=questions", days_old=9).view()["copy_note"]


@pytest.mark.parametrize("page", SCREENS)
def test_a_page_opens_or_says_that_it_needs_the_organiser_and_the_folder_is_not_read(club, page):
    member = visit(club, "")
    club.folder.rename(club.folder.with_name("elsewhere"))
    member.go(f"?page={page}&rule=14")
    view = member.view()
    if SCREENS[page].is_in_the_pocket:
        assert (view["screen"], view.get("problem")) == (page, None)
    else:
        assert "organiser" in view["problem"]


def test_the_passphrase_opens_nothing(club):
    member = visit(club, "?page=casebook")
    member.tap({"do": "sign", "phrase": club.passphrase})
    assert not member.view()["judge"]["signed_in"]
    member.go("?page=questions&decide=readings.mass")
    assert "copy" in member.view()["problem"]


def test_no_page_sends_a_member_to_what_only_the_organiser_has(tmp_path):
    view = visit(TestClub(tmp_path), "?page=casebook").view()
    assert "organiser" in view["intro"]
    assert "our game" not in str(view["bar"]["doors"]).lower()


def test_a_link_to_this_machine_does_not_send_a_member_to_the_server(club):
    folder = CopiedFolder(public_copy(club.club, date.today(), casebook=True))
    member = Judge("?page=bench&lesson=14&step=1", folder=folder, origin="http://localhost:8000/")
    [remark] = member.tap("Share").view["panel"]["share"]["remarks"]
    assert remark.endswith("put the app on a web site.")
