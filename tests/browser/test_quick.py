"""A quick verdict, as a judge gets it on a phone."""

from playwright.sync_api import expect

from tests.browser.visitor import LAPTOP

PROTECTED = "?page=quick&what=prophecy&does=destroy_one&to=protected&turn=own&lang=en"


def test_a_judge_has_the_verdict_its_rule_and_its_certainty_within_six_taps_of_home(visit):
    visitor = visit()
    page = visitor.page
    page.evaluate("window.taps = 0; addEventListener('click', () => taps++, true)")
    for choice in [
        "Judge A dispute: the verdict, and how certain it is",
        "A prophecy",
        "Destroys one",
        "A protected mercenary",
        "In its own player’s turn",
    ]:
        expect(page.get_by_role("link", name=choice, exact=True)).to_be_in_viewport(ratio=1)
        assert not visitor.scrolls_sideways()
        visitor.tap(choice, "link")
    assert visitor.is_at(PROTECTED)
    assert page.evaluate("taps") <= 6
    expect(page.locator(".quick-answer h2")).to_have_text("No The mercenary is not destroyed.")
    for part in (".quick-answer .headline.written", ".ruling .basis"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=1)
    assert not visitor.scrolls_sideways()


def test_one_part_of_the_sentence_changes_in_two_taps_and_a_reload_keeps_it(visit):
    visitor = visit(PROTECTED)
    visitor.tap("Change: a protected mercenary", "link")
    visitor.tap("A normal mercenary", "link")
    assert visitor.is_at(PROTECTED.replace("protected", "normal"))
    visitor.page.reload()
    expect(visitor.page.locator(".quick-answer h2")).to_have_text("Yes The mercenary is destroyed.")


def test_on_a_laptop_the_table_is_beside_the_answer(visit):
    page = visit(PROTECTED, size=LAPTOP).page
    answer, table = (page.locator(part).bounding_box() for part in (".quick-answer", ".table"))
    assert table["x"] >= answer["x"] + answer["width"]
