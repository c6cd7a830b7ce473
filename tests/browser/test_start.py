"""The first quarter of an hour on a phone, and the sheet on paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.serving import RunningServer
from tests.clubs import TestClub

# Each mistake is made first, then put right.
MISTAKES = [
    (["Play Miracle"], ["Play Quake", "Play Miracle on Knight", "Square 1"]),
    (["Play Poison on Wolf", "Fight as you are"], ["Play Polenta on Squire"]),
    (["Play Armour on Knight", "Let it go"], ["Play Veto"]),
    (["Attack Ogre with Knight", "Attack lifo"], ["Knight’s aggression", "Leave the tower"]),
    (["End the turn", "Discard Veto"], ["Play Ransom on Knight", "End the turn"]),
    (["Play Amulet on Knight, keeping it hidden"], ["Play Amulet on Knight", "End the turn"]),
]


def play(visitor, *labels):
    for label in labels:
        visitor.wait_for_answers()
        name = visitor.page.get_by_text(label, exact=True)
        button = visitor.page.locator(".goal-moves button").filter(has=name)
        expect(button).to_be_in_viewport(ratio=1)
        assert not visitor.scrolls_sideways()
        button.click()


def win_and_go_on(page):
    expect(page.locator(".goal-outcome.is-won")).to_be_in_viewport()
    page.locator("a.onward").click()


def test_a_newcomer_plays_the_fifteen_minutes_to_the_end_on_a_phone(visit):
    visitor = visit("?page=start", reduced_motion="reduce")
    page = visitor.page
    visitor.tap("Play your first turn", role="link")
    play(visitor, "Throw the lifi", "Draw a prophecy")
    expect(page.locator(".goal-aim")).to_contain_text("Tap the Squire")
    page.locator('[data-piece="red.squire"]').click()
    expect(page.locator(".goal-aim")).to_contain_text("Tap the Gunner")
    page.locator('[data-piece="red.gunner"]').click()
    play(visitor, "Attack Ogre with Gunner", "Attack lifo", "End the turn")
    win_and_go_on(page)
    for wrong, right in MISTAKES:
        play(visitor, *wrong)
        expect(page.locator(".ruling").first).to_be_in_viewport()
        visitor.tap("Try again")
        play(visitor, *right)
        win_and_go_on(page)
    expect(page.get_by_role("heading", name="The game on one page")).to_be_visible()
    expect(page.get_by_role("link", name="Play a practice game")).to_be_in_viewport()
    visitor.tap("Go on to the course", role="link")
    expect(page.locator(".page.on-course")).to_be_visible()


def test_a_level_is_played_by_keyboard_and_survives_a_reload(visit):
    page = visit("?page=do&rule=10").page
    page.get_by_role("button", name="Play Quake").press("Enter")
    expect(page.locator(".story")).to_be_focused()
    page.reload()
    expect(page.get_by_role("button", name="Play Miracle on Knight")).to_be_visible()
    page.keyboard.press("1")
    page.get_by_role("button", name="Square 6", exact=True).last.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("You did it!")
    expect(page.locator("a.onward")).to_be_focused()


@pytest.mark.parametrize("query", ["page=sheet&lang=it", "page=sheet", "page=start&part=8"])
def test_the_whole_sheet_prints_on_one_a4_page(visit, query):
    page = visit(f"?{query}", color_scheme="dark").page
    pdf = page.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 1
    assert re.search(rb"/MediaBox \[0 0 59[45][.\d]* 84[12]", pdf)
    # One page could also mean a page cut short, so lay it out within A4's margins and measure.
    page.set_viewport_size({"width": 688, "height": 1016})
    page.emulate_media(media="print")
    expect(page.locator(".leaflet li").last).to_be_in_viewport(ratio=1)


def test_the_sheet_still_fits_one_page_with_a_clubs_answers(tmp_path, new_visitor):
    club = TestClub(
        tmp_path, "readings: {battle_count: plus_die, victory: reach, off_turn: explicit}"
    )
    for about in ("setup", "summoning", "moving", "lifi"):
        club.decide("assumption", about)
    with RunningServer(club=club.folder) as server:
        page = new_visitor().open(f"{server.url}?page=sheet&lang=it").page
        expect(page.locator(".leaflet.has-answers")).to_be_visible()
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1
