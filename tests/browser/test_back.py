"""The browser's Back closes what is open over the page, and only that."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_bench import PROTECTED, tap

HOME, LESSON = "?lang=en", "?rule=14&step=1&lang=en"


@pytest.fixture
def from_home(visit):
    """Follows a link from the home page, so that Back has somewhere to go."""

    def follow(query):
        visitor = visit(HOME)
        visitor.page.evaluate(
            "query => { history.pushState(null, '', query); dispatchEvent(new Event('popstate')) }",
            query,
        )
        expect(visitor.page.locator(".table")).to_be_visible()
        return visitor

    return follow


def has_entries_behind(visitor, count):
    visitor.page.wait_for_function("count => navigation.currentEntry.index === count", arg=count)


def back_leads_home(visitor):
    has_entries_behind(visitor, 1)
    visitor.page.go_back()
    return visitor.is_at(HOME)


@pytest.mark.parametrize("opener", [".menu", ".picker", ".ruling .basis", ".term", ".token"])
def test_back_closes_a_sheet_and_stays_on_the_step(from_home, opener):
    visitor = from_home(LESSON)
    visitor.page.locator(opener).first.click()
    expect(visitor.page.get_by_role("dialog")).to_be_visible()
    visitor.page.go_back()
    expect(visitor.page.get_by_role("dialog")).to_be_hidden()
    visitor.wait_for_answers()
    assert visitor.is_at(LESSON)
    assert back_leads_home(visitor)


def test_back_closes_a_panel_and_keeps_what_was_changed_in_it(from_home):
    judge = from_home("?page=bench")
    tap(judge, "Lifi", "3")
    changed = judge.page.locator(".page").get_attribute("data-address")
    assert "&s=" in changed
    judge.page.go_back()
    expect(judge.page.locator(".drawer")).to_be_hidden()
    assert judge.is_at(changed)
    assert back_leads_home(judge)


def test_back_closes_a_sheet_before_the_panel_under_it(from_home):
    judge = from_home("?page=bench&lesson=14&step=1")
    page = judge.page
    tap(judge, "Share")
    judge.tap("Menu")
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    judge.wait_for_answers()
    expect(page.locator(".drawer")).to_be_visible()
    page.go_back()
    expect(page.locator(".drawer")).to_be_hidden()
    expect(page.locator(".ruling .told")).to_have_text(PROTECTED)
    assert back_leads_home(judge)


CLOSINGS = {
    "button": lambda visitor: visitor.tap("Close"),
    "escape": lambda visitor: visitor.page.keyboard.press("Escape"),
    "outside": lambda visitor: visitor.page.locator("body").click(position={"x": 9, "y": 60}),
}


@pytest.mark.parametrize("closing", CLOSINGS)
@pytest.mark.parametrize("opener", ["Open", "Menu"])
def test_closing_in_another_way_leaves_no_entry_behind(from_home, opener, closing):
    judge = from_home("?page=bench")
    judge.tap(opener)
    has_entries_behind(judge, 2)
    CLOSINGS[closing](judge)
    expect(judge.page.get_by_role("dialog")).to_be_hidden()
    assert back_leads_home(judge)


def test_a_choice_that_closes_a_panel_leaves_no_entry_and_forward_does_not_undo_it(from_home):
    judge = from_home("?page=bench")
    tap(judge, "Red’s hand")
    has_entries_behind(judge, 2)
    tap(judge, "Bolt")
    has_entries_behind(judge, 1)
    chosen = judge.page.locator(".page").get_attribute("data-address")
    judge.page.evaluate("navigation.forward().committed.then(() => {})")
    has_entries_behind(judge, 1)
    assert judge.is_at(chosen)
    assert back_leads_home(judge)


def test_a_link_in_a_sheet_over_a_panel_is_one_back_from_the_bench_as_it_was_left(from_home):
    judge = from_home("?page=bench")
    tap(judge, "Lifi", "3")
    changed = judge.page.locator(".page").get_attribute("data-address")
    judge.tap("Menu")
    has_entries_behind(judge, 3)
    judge.page.locator("summary").get_by_text("Ask", exact=True).click()
    judge.tap("Glossary", "link")
    assert judge.is_at("?page=glossary&lang=en")
    has_entries_behind(judge, 2)
    judge.page.go_back()
    assert judge.is_at(changed)


def test_after_a_reload_back_still_closes_the_panel_that_came_back(from_home):
    judge = from_home("?page=bench")
    tap(judge, "Open")
    judge.page.reload()
    expect(judge.page.locator(".drawer")).to_be_visible()
    judge.page.go_back()
    expect(judge.page.locator(".drawer")).to_be_hidden()
    assert judge.is_at("?page=bench&lang=en")
    assert back_leads_home(judge)


def test_a_sheet_that_a_reload_closed_leaves_no_entry(from_home):
    visitor = from_home(LESSON)
    visitor.tap("Menu")
    has_entries_behind(visitor, 2)
    visitor.page.reload()
    assert back_leads_home(visitor)
