"""What the browser keeps, when two tabs share it and when the browser might clear it."""

import json

import pytest
from playwright.sync_api import expect

from lifitutor._judge.links import unpack
from tests.browser.test_learning import miss_a_drill
from tests.browser.test_practice import GAME, act, begin, hurried, stored, take_the_obvious_step
from tests.browser.visitor import Visitor

EXAM = "?page=exam&level=player&seed=7"
BENCH = "localStorage['lifitutor.bench']"
COUNT_REQUESTS = "window.asked = 0; navigator.storage.persist = async () => ++window.asked > 0"


def another_tab(visitor, url):
    tab = Visitor(visitor.page.context.new_page())
    tab.faults = visitor.faults  # so that they are checked too
    return tab.open(url)


def come_back_to(page):
    """Under automation every tab has the focus all the time."""
    page.evaluate("window.dispatchEvent(new Event('focus'))")


def answer(page, *numbers):
    for number in numbers:
        expect(page.get_by_text(f"Question {number} of 20", exact=True)).to_be_visible()
        page.keyboard.press("1")
        page.keyboard.press("ArrowRight")
    expect(page.get_by_text(f"Question {numbers[-1]} of 20", exact=True)).to_have_count(0)


@pytest.mark.parametrize("wake", [come_back_to, lambda page: page.locator(".primary").click()])
def test_an_old_tab_takes_up_the_newer_game_and_then_saves_again(new_visitor, server, wake):
    visitor = hurried(new_visitor)
    old = begin(visitor.open(server.url + GAME))
    act(old, old.get_by_role("button", name="Pause"))
    new = another_tab(visitor, server.url + GAME).page
    expect(new.locator("main.practice")).to_be_visible()
    act(new, new.get_by_role("button", name="Pause"))
    while len(json.loads(stored(new))["beats"]) < 5:
        new.wait_for_timeout(350)
        take_the_obvious_step(new)
    newer = stored(new)
    wake(old)
    expect(old.get_by_role("alert")).to_contain_text("another tab")
    assert stored(old) == newer
    act(old, old.get_by_role("button", name="Undo"))
    assert json.loads(stored(old))["undone"]


@pytest.mark.parametrize("wake", [lambda page: page.reload(), lambda page: answer(page, 2)])
def test_an_old_tab_of_an_exam_catches_up(visit, server, wake):
    old = visit(EXAM)
    answer(old.page, 1)
    answer(another_tab(old, old.page.url).page, 2, 3, 4)
    wake(old.page)
    expect(old.page.get_by_text("Question 5 of 20", exact=True)).to_be_visible()
    assert old.page.evaluate("localStorage['lifitutor.exam']").endswith("answers=1111")


def test_two_benches_keep_their_own_disputes_and_lose_neither(visit, server):
    def history(page):
        return unpack(page.evaluate(BENCH))

    old = visit("?page=bench&lesson=14&step=1")
    old.page.wait_for_function(BENCH)
    before, first = old.page.evaluate(BENCH), history(old.page)["lines"][-1]
    new = another_tab(old, f"{server.url}?page=bench&lesson=2&step=1")
    for page in (new.page, old.page):
        page.wait_for_function(f"before => {BENCH} !== before", arg=before)
    second = history(new.page)["lines"][-1]
    old.tap("Share")
    expect(old.page.get_by_role("button", name="Close")).to_be_visible()
    old.wait_for_answers()
    kept = history(old.page)
    assert first != second and second in kept["lines"] and kept["lines"][kept["now"]] == first


def test_the_browser_is_asked_to_persist_once_there_is_something_to_keep(new_visitor, server):
    visitor = new_visitor()
    page = visitor.page
    page.add_init_script(COUNT_REQUESTS)
    for name in ("course", "bench", "exam", "practice"):
        visitor.open(f"{server.url}?page={name}").wait_for_answers()
        assert page.evaluate("asked") == 0
    begin(visitor)
    assert page.evaluate("asked") == 1
    miss_a_drill(visitor, server.url, 14)
    assert page.evaluate("asked") == 1


def test_the_course_offers_a_copy_even_where_the_browser_cannot_be_asked(new_visitor, server):
    visitor = new_visitor()
    page = visitor.page
    page.add_init_script("delete Navigator.prototype.storage")
    visitor.open(f"{server.url}?page=course")
    expect(page.get_by_text("seven days")).to_have_count(0)
    miss_a_drill(visitor, server.url, 14)
    visitor.open(f"{server.url}?page=course")
    expect(page.get_by_text("seven days")).to_be_visible()
    with page.expect_download() as download:
        visitor.tap("Save a copy")
    assert download.value.path().read_text() == page.evaluate("localStorage['lifitutor.progress']")


def test_a_game_that_cannot_be_saved_says_so(new_visitor, server):
    visitor = new_visitor()
    visitor.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page = begin(visitor.open(server.url + GAME))
    expect(page.get_by_text("not letting lifitutor save")).to_be_visible()
