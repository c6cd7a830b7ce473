import pytest
from playwright.sync_api import expect

from tests.browser.serving import RunningServer
from tests.club.judges import on_the_bench
from tests.clubs import TestClub

TITLE, NOTE = "=1+1 <img src=x onerror=boom()>", "<b>From the final</b>"


@pytest.fixture
def served_club(tmp_path):
    club = TestClub(tmp_path)
    with RunningServer(club=club.folder) as server:
        yield club, server


def test_a_judge_on_a_phone_saves_a_ruling_then_decides_a_reading_that_changes_it(
    served_club, new_visitor
):
    club, server = served_club
    judge = new_visitor().open(f"{server.url}?{on_the_bench()}")
    page = judge.page
    judge.tap("Save to the casebook")
    box = page.get_by_label("Judges’ passphrase")
    expect(box).to_have_attribute("type", "password")
    box.fill("a wrong guess")
    box.press("Enter")
    expect(page.locator(".sign-in .problem")).to_be_visible()
    box.fill(club.passphrase)
    box.press("Enter")
    page.get_by_label("Title").fill(TITLE)
    page.get_by_label("Note (optional)").fill(NOTE)
    judge.tap("Save")
    judge.tap("Open the casebook", "link")
    expect(page.locator(".saved-case h2")).to_have_text(TITLE)
    expect(page.locator(".saved-case")).to_contain_text(NOTE)
    kept = page.evaluate("JSON.stringify([location.href, localStorage, sessionStorage])")
    assert club.passphrase not in kept

    judge.open(f"{server.url}?page=questions")
    expect(page.locator(".signed-in")).to_be_visible()
    question = page.locator('article[data-key="readings.mass"]')
    question.get_by_role("button", name="Decide").click()
    question.locator("input[value=several]").check()
    judge.tap("See what would change")
    expect(question.locator(".deciding-change h4")).to_have_text(TITLE)
    expect(question.locator(".outcomes thead th")).to_have_text(["Now", "After the decision"])
    assert not judge.scrolls_sideways()
    assert club.club.decisions == {}
    judge.tap("Confirm the decision")
    expect(question.get_by_text("Decided by the club on")).to_be_in_viewport()

    judge.open(f"{server.url}?page=casebook")
    expect(page.locator(".saved-case .case-changed")).to_be_visible()
    expect(page.locator(".saved-case .headline.club")).to_contain_text("Settled by the club")
    assert not judge.scrolls_sideways()
    judge.tap("Open on the bench: " + TITLE, "link")
    expect(page.locator(".case-title")).to_have_text(TITLE)
    expect(page.locator(".headline.club")).to_be_visible()
    assert page.locator("main img").count() == 0
