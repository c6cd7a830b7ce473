"""A verdict, as a judge gets it on a phone: by taps, or typed."""

from playwright.sync_api import expect

from tests.browser.visitor import LAPTOP

SPECIAL = "?page=quick&form=card&source=prophecy&does=destroy_one&target=special&asks=falls&lang=en"


def test_a_judge_has_the_verdict_its_rule_and_its_certainty_within_six_taps_of_home(visit):
    visitor = visit()
    page = visitor.page
    page.evaluate("window.taps = 0; addEventListener('click', () => taps++, true)")
    for choice in [
        "Judge A dispute: the verdict, and how certain it is",
        "A prophecy or a power",
        "Plays a prophecy",
        "Destroy 1 mercenary",
        "A special mercenary",
        "Does Special mercenary go to the grave?",
    ]:
        expect(page.get_by_role("link", name=choice, exact=True)).to_be_in_viewport(ratio=1)
        assert not visitor.scrolls_sideways()
        visitor.tap(choice, "link")
    assert visitor.is_at(SPECIAL)
    assert page.evaluate("taps") <= 6
    expect(page.locator(".quick-answer h2")).to_have_text("No Special mercenary survives.")
    for part in (".quick-answer .headline", ".ruling"):
        expect(page.locator(part).first).to_be_in_viewport()
    assert not visitor.scrolls_sideways()


def test_one_part_of_the_sentence_changes_in_two_taps_and_a_reload_keeps_it(visit):
    visitor = visit(SPECIAL)
    visitor.tap("Change: aiming at a special mercenary", "link")
    visitor.tap("A normal mercenary", "link")
    assert visitor.is_at(SPECIAL.replace("special", "normal"))
    visitor.page.reload()
    expect(visitor.page.locator(".quick-answer h2")).to_contain_text("Yes")


def test_a_typed_dispute_is_answered_in_sight_and_what_was_filled_in_can_be_changed(visit):
    visitor = visit("?page=ask&lang=en")
    page = visitor.page
    page.get_by_role("searchbox").fill("I play Poison on his Wolf, does it die?")
    page.keyboard.press("Enter")
    answer = page.locator(".quick-answer h2")
    expect(answer).to_have_text("Yes Wolf goes to the grave.")
    expect(answer).to_be_in_viewport(ratio=1)
    assert not visitor.scrolls_sideways()
    visitor.tap("Filled in by us. Change: in their own turn", "link")
    visitor.tap("During Blue’s turn", "link")
    expect(answer).to_have_text("No Wolf survives.")
    visitor.tap("Open on the bench", "link")
    expect(page.locator(".ruling").first).to_contain_text("Poison")


def test_on_a_laptop_the_table_is_beside_the_answer(visit):
    page = visit(SPECIAL, size=LAPTOP).page
    answer, table = (page.locator(part).bounding_box() for part in (".quick-answer", ".table"))
    assert table["x"] >= answer["x"] + answer["width"]
