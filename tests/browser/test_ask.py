"""Asking a question, from any page."""

from playwright.sync_api import expect

from lifitutor._app import Visit
from tests.browser.visitor import LAPTOP


def test_on_a_phone_the_magnifier_opens_and_the_answer_is_one_tap_from_its_lesson(visit):
    visitor = visit("?rule=14&lang=it")
    page, question = visitor.page, "dove si mette una trapola?"
    box = page.get_by_role("searchbox", name="Cerca nelle regole")
    assert box.bounding_box()["width"] < 50
    box.click()
    assert box.bounding_box()["width"] > 200
    # The page changes under the first word, and no letter may be lost to that.
    page.keyboard.type(question[:5])
    expect(page.locator("main.ask")).to_be_visible()
    page.keyboard.type(question[5:], delay=30)
    expect(page.locator(".ask-best h2")).to_have_text("Dove si piazza un trabocchetto")
    expect(box).to_have_value(question)
    expect(page.locator(".ask-best .primary")).to_be_in_viewport(ratio=1)
    assert not visitor.scrolls_sideways()

    page.locator(".ask-best .primary").click()
    assert visitor.is_at("?rule=13&lang=it")
    expect(box).to_have_value("")
    page.go_back()
    expect(box).to_have_value(question)
    page.go_back()
    assert visitor.is_at("?rule=14&lang=it")


def test_the_keyboard_alone_asks_and_reaches_the_answer(visit):
    visitor = visit("?page=glossary", size=LAPTOP)
    page = visitor.page
    page.keyboard.type("/rule 15")
    assert visitor.is_at("?page=ask&q=rule+15&lang=en")
    expect(page.get_by_role("status").last).to_contain_text("Rule 15: Graves stay apart")
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator(".ask-best a").first).to_be_focused()


def test_a_link_to_a_gap_says_plainly_that_the_rules_do_not_say(visit):
    visitor = visit("?page=ask&q=come+si+vince")
    expect(visitor.page.get_by_role("searchbox")).to_have_value("come si vince")
    expect(visitor.page.locator("main h1")).to_have_text("The rules do not say")
    expect(visitor.page.locator(".ask-gap .basis.assumed")).to_be_in_viewport(ratio=1)
    assert not visitor.scrolls_sideways()


def test_the_empty_page_is_ready_for_typing_and_markup_stays_text(visit):
    page = visit("?page=ask").page
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.insert_text('"><img src=x onerror=alert(1)>')
    expect(page.locator("main h1")).to_have_text("Nothing found")
    expect(page.locator(".page img")).to_have_count(0)
    page.get_by_role("link", name="Rule 7").click()
    expect(page.get_by_role("searchbox")).to_have_value("Rule 7")


def test_it_works_in_a_notebooks_widget_too(new_visitor):
    widget = new_visitor().embed(Visit("en", "?page=ask"))
    widget.get_by_role("searchbox").fill("duplicates")
    expect(widget.locator(".ask-best h2")).to_have_text("No duplicates")
