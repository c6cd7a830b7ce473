"""Progress in a real browser, and a whole exam on a phone."""

import re

from playwright.sync_api import expect

from lifitutor._app import Visit
from lifitutor._app.lessons.screen import Lesson, lesson_frames
from lifitutor._club.opening import no_club
from lifitutor._learn.course import levels
from lifitutor._learn.exam import Item, paper
from lifitutor._learn.progress import Progress
from lifitutor._learn.progress_format import progress_text
from tests.browser.serving import RunningServer
from tests.browser.visitor import Visitor

STORE = "lifitutor.progress"
SOME = progress_text(Progress().passed("14.watch", 14).passed("14.do", 14))


def choice(page, item, right):
    choices = item.question(no_club()).choices
    place = next(n for n, each in enumerate(choices) if each.accepted == right)
    return page.locator(".question-choice").nth(place)


def miss_a_drill(visitor, url, rule):
    visitor.open(f"{url}?page=drill&rule={rule}&seed=1")
    choice(visitor.page, Item(rule, 1), right=False).click()
    expect(visitor.page.locator(".question-outcome")).to_be_visible()


def holding(visitor, text):
    visitor.page.evaluate("([name, text]) => localStorage.setItem(name, text)", [STORE, text])
    visitor.page.reload()
    return visitor.page


def shows_levels_done(page, count):
    expect(page.get_by_text(f"Levels done: {count} of {len(levels())}.")).to_be_visible()


def test_a_whole_exam_is_sat_on_a_phone_across_a_reload(visit):
    visitor = visit("?page=exam&level=judge&seed=3")
    page, items = visitor.page, paper(no_club(), "judge", 3)
    for number, item in enumerate(items, start=1):
        counter = page.get_by_text(f"Question {number} of 20", exact=True)
        expect(counter).to_be_visible()
        if number == 8:
            page.reload()
            expect(counter).to_be_visible()
        choice(page, item, right=number not in (3, 12)).click()
        confirm = page.get_by_role("button", name="Confirm")
        expect(confirm).to_be_enabled()
        for part in (confirm, page.locator(".table"), page.locator(".question-ask")):
            expect(part).to_be_in_viewport()
        assert not visitor.scrolls_sideways() and not page.locator(".question-outcome").count()
        confirm.dblclick()
    expect(page.locator(".exam-score")).to_contain_text("18 / 20")
    page.reload()
    expect(page.locator(".exam-miss")).to_have_count(2)
    assert not visitor.scrolls_sideways()
    visitor.tap("See it on the table", "link")
    expect(page.locator(".question-outcome.is-wrong")).to_be_visible()
    visitor.tap("Back to the result", "link")
    visitor.tap("Review my mistakes", "link")
    expect(page.locator(".learning-rule .number")).to_have_text(
        [str(items[2].rule), str(items[11].rule)]
    )


def test_a_square_and_a_card_are_tapped_on_a_small_phones_table(visit, server):
    visitor, item = visit("?page=drill&rule=41&seed=1&kind=square"), Item(41, 1, "square")
    page, drill = visitor.page, item.drill(no_club())
    page.set_viewport_size({"width": 375, "height": 553})
    right, wrong = drill.spots[drill.right], drill.spots[drill.right - 1]
    square = page.get_by_role("button", name=f"Square {wrong}: tap to answer")
    expect(square).to_be_in_viewport()
    assert min(square.bounding_box()[side] for side in ("width", "height")) >= 40
    square.click()
    expect(page.locator(".question-correct")).to_contain_text(f"Square {right}")
    for mark, number in (("right", right), ("wrong", wrong)):
        expect(page.locator(f".cell[data-key='{number}'] [data-offer={mark}]")).to_be_visible()
    drill = Item(17, 1, "card").drill(no_club())
    visitor.open(f"{server.url}?page=drill&rule=17&seed=1&kind=card")
    page.locator("[data-offer]", has_text=drill.spots[drill.right].name.en).press("Enter")
    expect(page.locator(".question-outcome.is-right")).to_be_visible()
    assert not visitor.scrolls_sideways()


def test_an_exam_is_answered_by_keyboard_and_offered_again_after_leaving(visit, server):
    visitor = visit("?page=exam")
    visitor.tap("Start the player’s exam", "link")
    for number in (1, 2):
        expect(visitor.page.get_by_text(f"Question {number} of 20", exact=True)).to_be_visible()
        visitor.page.keyboard.press("2")
        visitor.page.keyboard.press("ArrowRight")
    expect(visitor.page).to_have_url(re.compile("answers=22&"))
    visitor.open(f"{server.url}?page=exam").tap("Resume from question 3", "link")
    expect(visitor.page).to_have_url(re.compile("answers=22&"))


# lichess-org/lila#9045: a tick is lost by hurrying on, or when the course changes.
def test_a_tick_survives_a_reload_made_at_once(visit, server):
    visitor = visit("?rule=16")
    for _ in range(60):
        visitor.page.keyboard.press("ArrowRight")
    expect(visitor.page.locator("a.onward")).to_be_visible()
    shows_levels_done(visitor.open(f"{server.url}?page=progress").page, 1)


def test_a_tick_survives_going_on_before_the_last_step_is_even_drawn(visit, server):
    last_but_one = Visit("en", Lesson(16, len(lesson_frames(no_club(), 16)) - 2)).view()["address"]
    visitor = visit(last_but_one)
    visitor.page.locator(".page").evaluate(
        """page => ["button.onward", "a.brand"].forEach(each => page.querySelector(each).click())"""
    )
    assert visitor.is_at("?lang=en")
    shows_levels_done(visitor.open(f"{server.url}?page=progress").page, 1)


def test_progress_survives_a_server_restart(new_visitor):
    visitor = new_visitor()
    with RunningServer() as first:
        miss_a_drill(visitor, first.url, 14)
        visitor.page.goto("about:blank")
    with RunningServer(first.port) as second:
        visitor.open(f"{second.url}?page=review")
        expect(visitor.page.get_by_role("button", name="Review 1 rule")).to_be_visible()


def test_two_tabs_add_up_and_a_reset_in_one_holds_in_both(visit, server):
    one = visit("?page=progress&topic=answers")
    holding(one, SOME)
    two = Visitor(one.page.context.new_page()).open(f"{server.url}?page=drill&rule=7&seed=1")
    one.page.get_by_role("button", name="Reset Do · 14.").click()
    shows_levels_done(one.page, 1)
    choice(two.page, Item(7, 1), right=True).click()
    expect(one.page.locator("[data-key=board] b")).to_have_text("4%")
    shows_levels_done(two.open(f"{server.url}?page=progress").page, 1)
    assert two.faults == []


def test_an_export_carries_progress_to_another_browser(visit, tmp_path):
    old, new = visit("?page=progress"), visit("?page=progress")
    shows_levels_done(holding(old, SOME), 2)
    with old.page.expect_download() as download:
        old.tap("Export")
    download.value.save_as(tmp_path / "mine.json")
    shows_levels_done(new.page, 0)
    new.page.get_by_label("Import").set_input_files(tmp_path / "mine.json")
    shows_levels_done(new.page, 2)
    expect(new.page.locator("lifitutor-plot canvas").first).to_be_visible()
    assert not new.scrolls_sideways()


def test_a_damaged_store_is_explained_and_set_aside_whole(visit):
    visitor = visit("?page=progress")
    page = holding(visitor, SOME[:-20])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    page.reload()
    with page.expect_download() as download:
        visitor.tap("Download the unreadable copy")
    assert download.value.path().read_text() == SOME[:-20]
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_browser_that_will_not_save_says_so_and_the_visit_goes_on(new_visitor, server):
    visitor = new_visitor()
    visitor.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    miss_a_drill(visitor, server.url, 14)
    visitor.page.evaluate("history.pushState(null, '', '?page=review'); history.pushState(0, '')")
    visitor.page.go_back()
    expect(visitor.page.get_by_text("not letting lifitutor save")).to_be_visible()
    expect(visitor.page.get_by_role("button", name="Review 1 rule")).to_be_visible()
