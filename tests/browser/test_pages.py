"""The pages, as a visitor meets them. Any outside request or script error fails these too."""

import re

import pytest
from playwright.sync_api import expect

from lifitutor._app import Visit
from lifitutor._app.lessons.screen import Lesson, lesson_frames
from lifitutor._club.opening import no_club
from lifitutor._game.rules import RULES
from lifitutor._rulebook import rulebook
from tests.browser.visitor import LAPTOP, address_after


def address_of(rule, frame):
    return Visit("en", Lesson(rule, frame)).view()["address"]


def test_a_newcomer_gets_through_the_first_lesson_with_one_button(visit):
    first = rulebook().chapters[0].rules[0]
    visitor = visit("?page=course", reduced_motion="reduce")
    visitor.page.locator(".onward").click()
    frames = enumerate(lesson_frames(no_club(), first))
    for frame in (index for index, each in frames if not each.is_passed_over):
        assert visitor.is_at(address_of(first, frame))
        visitor.page.locator(".onward").click()
    assert visitor.is_at(f"?page=predict&rule={first}&lang=en")


def test_on_a_phone_the_ruling_the_button_and_the_pieces_are_on_screen_together(visit):
    visitor = visit("?rule=14&step=2&lang=it")
    for part in (".ruling .told", ".onward", ".board", ".mat.red", ".mat.blue"):
        expect(visitor.page.locator(part).first).to_be_in_viewport(ratio=0.98)
    assert not visitor.scrolls_sideways()


def test_on_a_laptop_the_ruling_is_beside_the_table(visit):
    page = visit("?rule=14&step=2", size=LAPTOP).page
    table, ruling = (page.locator(part).first.bounding_box() for part in (".table", ".ruling"))
    assert ruling["x"] >= table["x"] + table["width"]
    expect(page.locator(".mat.red")).to_be_in_viewport(ratio=1)


def test_a_short_phone_shows_all_four_doors_at_home_and_in_the_menu(visit):
    visitor = visit(size={"width": 375, "height": 553}, locale="it-IT")
    page, names = visitor.page, ["Impara", "Chiedi", "Giudica", "Il club"]
    expect(page.locator("main .door b")).to_have_text(names)
    expect(page.locator("main .door").last).to_be_in_viewport(ratio=0.99)
    page.locator("main .door.primary").click()
    assert visitor.is_at("?page=start&lang=it")
    visitor.tap("Menu")
    menu = page.get_by_role("dialog")
    expect(menu.locator(".door b")).to_have_text(names)
    expect(menu.locator(".door").last).to_be_in_viewport(ratio=0.99)
    expect(menu.get_by_role("link", name="Esame")).to_be_visible()
    menu.get_by_text("Giudica").click()
    expect(menu.get_by_role("link")).to_have_text(
        ["Verdetto rapido", "Banco", "Controllo dei mazzi"]
    )


def test_no_page_scrolls_sideways_on_a_phone(visit):
    visitor = visit(locale="it-IT")
    for name, page in [
        ("Regolamento", "rulebook"),
        ("Glossario", "glossary"),
        ("Ipotesi", "assumed"),
    ]:
        assert not visitor.scrolls_sideways()
        visitor.go_through("Chiedi", name)
        assert visitor.is_at(f"?page={page}&lang=it")
    assert not visitor.scrolls_sideways()


@pytest.mark.parametrize(("locale", "lang"), [("en-US", "en"), ("de-DE", "it")])
def test_the_browsers_language_picks_the_default(visit, locale, lang):
    assert visit(locale=locale).is_at(f"?lang={lang}")


def test_keys_move_through_a_lesson_and_a_reload_keeps_the_place(visit):
    visitor = visit("?rule=14")
    for key in ("ArrowRight", "Shift+ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        visitor.page.keyboard.press(key)
    assert visitor.is_at("?rule=14&step=1&event=1&lang=en")
    visitor.page.reload()
    assert visitor.is_at("?rule=14&step=1&event=1&lang=en")


def test_back_returns_to_the_previous_screen_in_the_present_language(visit):
    visitor = visit("?rule=14&step=1")
    visitor.page.locator(".picker").click()
    visitor.page.get_by_role("link", name=rulebook().rules[21].title.en).click()
    visitor.tap("Passa all’italiano")
    visitor.tap("Inizia")
    assert visitor.is_at("?rule=21&event=1&lang=it")
    visitor.page.go_back()
    assert visitor.is_at("?rule=14&step=1&lang=it")
    visitor.page.go_forward()
    assert visitor.is_at("?rule=21&event=1&lang=it")


def test_quick_taps_each_act_exactly_once(visit):
    visitor = visit("?rule=14")
    visitor.page.locator(".onward").evaluate(
        """async (button) => {
          for (let tap = 0; tap < 8; tap++) {
            button.click();
            await new Promise((resolve) => setTimeout(resolve, 20));
          }
        }"""
    )
    visitor.tap("Passa all’italiano")
    assert visitor.is_at(address_after(14, taps=8).replace("lang=en", "lang=it"))


def test_the_rule_behind_a_ruling_and_its_terms_are_a_tap_away(visit):
    page = visit("?rule=14&step=1").page
    expect(page.get_by_role("status")).to_contain_text("Rule 14")
    page.locator(".ruling .basis.written").first.click()
    sheet = page.get_by_role("dialog")
    expect(sheet).to_contain_text(rulebook().rules[14].text.en)
    sheet.locator(".term").first.click()
    expect(sheet).to_contain_text("Glossary")
    page.keyboard.press("Escape")
    expect(sheet).to_be_hidden()


def test_a_link_to_a_rule_scrolls_the_rulebook_to_it(visit):
    page = visit("?page=rulebook&rule=34").page
    expect(page.get_by_role("heading", name=rulebook().rules[34].title.en)).to_be_in_viewport()


def test_a_bad_link_is_explained_as_text(visit):
    page = visit("?rule=<b>99</b>").page
    expect(page.get_by_role("alert")).to_have_text(re.compile(f"<b>99</b>.*from 1 to {RULES[-1]}"))
