"""A learner reads one caveat and can open the rest. A judge reads them all."""

from playwright.sync_api import expect

SPELLED_OUT = ":is(.basis.assumed, .basis.reading, .caveat, .headline.assumed, .headline.reading)"
READING, ASSUMED = "Depends on a reading", "Rests on an assumption"


def test_a_lesson_spells_out_one_caveat_and_a_tap_opens_the_others(visit):
    visitor = visit("?rule=25&step=3")
    page = visitor.page
    expect(page.locator(f"main {SPELLED_OUT}:not(.brief)")).to_have_count(1)
    button = page.locator(".caveat")
    expect(button).to_have_accessible_name("How certain is it? ›")
    expect(button.locator(".symbol")).to_have_count(2)
    button.click()
    sheet = page.get_by_role("dialog")
    expect(sheet.locator(".headline")).to_have_text([READING, ASSUMED])
    expect(sheet.locator(".outcomes").first).to_be_visible()
    expect(sheet.locator(".blurb + .certainty .basis").first).to_be_visible()


def test_a_doubt_that_no_badge_shows_is_the_one_spelled_out(visit):
    expect(visit("?rule=3&step=2").page.locator(".caveat")).to_have_accessible_name(f"{ASSUMED} ›")


def test_the_bench_spells_out_every_caveat_of_the_same_step(visit):
    page = visit("?page=bench&lesson=25&step=3").page
    expect(page.locator(".headline")).to_contain_text([READING, ASSUMED])
    expect(page.locator(".brief")).to_have_count(0)
