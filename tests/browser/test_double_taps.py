"""The second half of a double tap answers nothing unseen, and every tap that is meant counts."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_bench import tap
from tests.browser.visitor import address_after


@pytest.fixture
def hasty(visit):
    """Opens an address for a visitor whose every tap comes at once after the one before."""

    def open_(query):
        visitor = visit(query, has_touch=True, reduced_motion="reduce")
        visitor.wait_for_answers()
        visitor.set_pace(0)
        return visitor

    return open_


def middle(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(visitor, spot, times=1):
    """Unlike `click`, it does not wait for a control to be ready: it hits whatever is there."""
    for _ in range(times):
        visitor.page.touchscreen.tap(*spot)
        visitor.wait_for_answers()


def shown(visitor):
    return visitor.page.locator(".app").inner_text()


def double_tap_does_what_one_tap_does(visitor, control):
    (x, y), before = middle(control), shown(visitor)
    touch(visitor, (x, y))
    after_one = shown(visitor)
    # A finger never comes down on quite the same spot.
    for slip in (0, -12, 12):
        touch(visitor, (x + slip, y + slip))
        if shown(visitor) != after_one:
            return False
    return after_one != before


def test_a_quick_verdicts_next_question_waits_and_then_takes_the_same_spot(hasty):
    visitor = hasty("?page=quick&form=card&source=prophecy")
    option = visitor.page.get_by_role("link", name="Destroy all mercenaries")
    assert double_tap_does_what_one_tap_does(visitor, option)
    visitor.set_pace(1)
    visitor.tap("A special mercenary", "link")
    expect(visitor.page.locator(".quick-options.for-asks")).to_be_visible()


def test_a_mouses_double_click_is_a_double_tap_too(hasty):
    visitor = hasty("?page=quick&form=card&source=prophecy")
    spot = middle(visitor.page.get_by_role("link", name="Destroy all mercenaries"))
    for _ in range(2):
        visitor.page.mouse.click(*spot)
        visitor.wait_for_answers()
    assert visitor.is_at("?page=quick&form=card&source=prophecy&does=destroy_all&lang=en")


@pytest.mark.parametrize(
    ("way", "name"),
    [
        ([], "Red’s hand"),
        ([], "Square 14"),
        (["Red’s hand"], "Quake"),
        (["Open"], "A step of a lesson"),
        (["Red’s hand", "Bolt", "Try…", "Anything else", "Play a"], "Something else"),
    ],
)
def test_on_the_bench_a_double_tap_chooses_once(visit, way, name):
    judge = visit("?page=bench", has_touch=True, reduced_motion="reduce")
    tap(judge, *way)
    control = judge.page.get_by_role("button", name=name).last
    control.click(trial=True)
    judge.set_pace(0)
    assert double_tap_does_what_one_tap_does(judge, control)


def test_a_second_tap_that_outruns_the_answer_does_not_choose_the_options_successor(visit):
    judge = visit("?page=bench")
    tap(judge, "Red’s hand", "Bolt", "Try…", "Anything else", "Play a")
    another = judge.page.get_by_role("button", name="Something else")
    another.evaluate("button => { button.click(); button.click(); }")
    judge.wait_for_answers()
    expect(judge.page.get_by_role("button", name="End the turn")).to_be_visible()


@pytest.mark.parametrize("query", ["?page=drill&rule=14&seed=1", "?page=predict&rule=14"])
def test_a_double_tap_on_a_choice_does_not_skip_its_answer(hasty, query):
    visitor = hasty(query)
    assert double_tap_does_what_one_tap_does(visitor, visitor.page.locator(".question-choice").last)


def test_a_double_tap_on_next_does_not_answer_the_next_drill(hasty):
    visitor = hasty("?page=drill&rule=14&seed=1&answer=1")
    assert double_tap_does_what_one_tap_does(visitor, visitor.page.locator(".onward"))


def test_a_double_tap_neither_shuts_a_sheet_nor_goes_through_it(hasty):
    visitor = hasty("?rule=14&step=1")
    page = visitor.page
    assert double_tap_does_what_one_tap_does(visitor, page.get_by_role("button", name="Menu"))
    assert double_tap_does_what_one_tap_does(visitor, page.get_by_role("link", name="Exam"))


def test_fast_taps_on_next_in_a_lesson_all_count_though_its_label_changes(hasty):
    visitor = hasty("?rule=14")
    touch(visitor, middle(visitor.page.locator(".onward")), times=8)
    assert visitor.is_at(address_after(14, taps=8))


def test_fast_taps_back_through_an_exam_all_count(hasty):
    visitor = hasty("?page=exam&level=judge&seed=3&answers=1111")
    touch(visitor, middle(visitor.page.locator(".controls .move")), times=3)
    expect(visitor.page.get_by_text("Question 2 of 20", exact=True)).to_be_visible()


def test_fast_taps_on_undo_all_count(visit):
    judge = visit("?page=bench", has_touch=True)
    tap(judge, "Red’s hand", "Bolt", "Blue’s hand", "Shield")
    undo = judge.page.get_by_role("button", name="Undo")
    undo.click(trial=True)
    judge.set_pace(0)
    touch(judge, middle(undo), times=2)
    expect(undo).to_be_disabled()


def test_a_fast_tap_elsewhere_and_the_keyboard_both_count(hasty):
    visitor = hasty("?page=quick&form=card")
    page = visitor.page
    touch(visitor, middle(page.get_by_role("link", name="Plays a prophecy")))
    touch(visitor, middle(page.get_by_role("link", name="Block 1 mercenary")))
    expect(page.locator(".quick-options.for-does")).to_have_count(0)
    page.locator(".quick-options a").first.press("Enter")
    expect(page.locator(".quick-options.for-target")).to_have_count(0)
