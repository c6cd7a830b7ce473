"""A real server while the club's folder changes, is locked, or is slow to reach."""

import sqlite3
from contextlib import closing
from random import Random

import pytest
from playwright.sync_api import expect

from lifitutor._club.model import Decision
from tests.browser.serving import RunningServer
from tests.club.judges import on_the_bench
from tests.clubs import CARDS, TestClub

NOTE = "Vista al tavolo 2, <b>due volte</b>"


@pytest.fixture
def room(tmp_path, new_visitor):
    club = TestClub(tmp_path, cards=CARDS)
    with RunningServer(club=club.folder) as server:
        club.enter = lambda query: new_visitor().open(f"{server.url}?{query}").page
        yield club


def sign_in(page, club):
    page.get_by_label("Judges’ passphrase").fill(club.passphrase)
    page.get_by_role("button", name="Sign in").click()


def writing_a_note(club):
    page = club.enter(on_the_bench())
    page.get_by_role("button", name="Save to the casebook").click()
    sign_in(page, club)
    page.locator("textarea").fill(NOTE)
    return page


def test_an_open_page_follows_the_club_with_no_tap_and_its_banner_goes_with_its_cause(room):
    cards, questions = room.enter("page=cards"), room.enter("page=questions")
    (room.folder / "mazzo.csv").write_text(CARDS.replace("Gigi", "Pino"), "utf-8")
    expect(cards.locator(".gallery-entries")).to_contain_text("Pino")
    room.open.store.decide(Decision("assumption", "winning", "own_words", words="Chi ride"), 0)
    expect(questions.locator(".club-words")).to_have_text("Chi ride")
    (room.folder / "regole.txt").write_text("")
    expect(cards.locator(".page > .problem")).to_contain_text("regole.txt")
    (room.folder / "regole.txt").unlink()
    expect(cards.locator(".page > .problem")).to_have_count(0)


def test_under_a_lock_the_room_goes_on_and_the_judge_keeps_the_note(room):
    judge, member = writing_a_note(room), room.enter("rule=14")
    with closing(sqlite3.connect(room.open.store.path, isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        judge.locator("form.deciding-form button").click()
        judge.locator(".working progress").hover(trial=True)  # on top of the open panel
        member.locator(".onward").click()
        expect(member.locator(".story")).to_contain_text("Step 1")
        expect(judge.locator(".drawer .problem")).to_contain_text("another program is holding")
    expect(judge.locator(".working")).to_have_count(0)
    judge.locator("form.deciding-form button").click()
    expect(judge.locator("[data-saved]")).to_be_visible()
    assert [case.note for case in room.club.cases] == [NOTE]


def test_a_note_outlives_a_reload_and_a_new_card_list_until_it_is_saved(room):
    page = writing_a_note(room)
    page.reload()
    expect(page.locator("textarea")).to_have_value(NOTE)
    (room.folder / "mazzo.csv").write_text(CARDS.replace("Gigi", "Pino"), "utf-8")
    expect(page.locator(".drawer")).to_have_count(0)
    page.get_by_role("button", name="Save to the casebook").click()
    expect(page.locator("textarea")).to_have_value(NOTE)
    page.locator("form.deciding-form button").click()
    expect(page.locator("[data-saved]")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Save to the casebook").click()
    expect(page.locator("textarea")).to_have_value("")


def test_a_decision_in_the_clubs_own_words_outlives_a_reload(room):
    page = room.enter("page=questions&decide=assumptions.winning")
    sign_in(page, room)
    page.locator('input[value="own_words"]').check()
    page.locator("textarea").fill(NOTE)
    page.reload()
    expect(page.locator("textarea")).to_have_value(NOTE)
    expect(page.locator('input[value="own_words"]')).to_be_checked()


def test_a_large_file_arrives_whole_in_parts_and_shows_its_progress(room):
    chance = Random(0)
    rows = [f"Carta {n};normale;1;1;;;{chance.randbytes(100).hex()}" for n in range(900)]
    listed = "\n".join(["nome;tipo;attacco;difesa;aggressività;testo;codice", *rows]).encode()
    page = room.enter("page=import")
    sign_in(page, room)
    expect(page.locator(".signed-in")).to_be_visible()
    file = {"name": "mazzo.csv", "mimeType": "text/csv", "buffer": listed}
    page.locator(".page").evaluate(
        """(page) => new MutationObserver(() => {
            const bar = page.querySelector(".working progress[value]");
            if (bar) (window.shares ??= []).push(bar.value);
        }).observe(page, {subtree: true, childList: true, attributes: true})"""
    )
    page.locator("input[type=file]").set_input_files(file)
    page.locator("button.primary").click()
    expect(page.locator(".gallery-done")).to_be_visible()
    assert (room.folder / "mazzo.csv").read_bytes() == listed
    shares = page.evaluate("window.shares")
    assert len(set(shares)) > 1 and shares == sorted(shares)


@pytest.mark.parametrize("length", [21_500, 25_000, 100_000])
def test_a_link_that_is_too_long_is_refused_and_does_not_reload(visit, length):
    page = visit(f"?page=bench&s=1.{Random(0).randbytes(length // 2).hex()}").page
    expect(page.get_by_role("alert").filter(visible=True)).to_contain_text("20,000 characters")
