"""The course, on a phone."""

import pytest
from playwright.sync_api import expect

from lifitutor._app import Visit
from lifitutor._app.lessons.screen import lesson_frames
from lifitutor._club.opening import no_club
from lifitutor._learn.course import chapters, levels_of, stages_of
from lifitutor._learn.predictions import prediction
from tests.do_levels import winning_taps
from tests.views.test_predict import choices

# Among the questions with the most to read, in the language with the longer words.
WORDIEST = (18, 20, 23, 26, 28, 34)


class Player:
    """Taps in the browser, and knows from a visit of its own where each tap should lead."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.twin = Visit("en", "?page=course")

    def press(self, button, tap):
        button.click()
        self.twin.tap(tap)
        assert self.visitor.is_at(self.twin.view()["address"])
        assert not self.visitor.scrolls_sideways()

    def go_on(self):
        tap = {"do": "go", "address": self.twin.view()["onward"]["href"]}
        self.press(self.page.locator(".onward"), tap)

    def watch(self, rule):
        for _ in range(2 * lesson_frames(no_club(), rule)[-1].step):
            self.press(self.page.locator('[data-key="next_step"]'), {"do": "next_step"})

    def answer(self, choice):
        button = self.page.locator(".question-choice").nth(choice)
        self.press(button, {"do": "answer", "choice": choice})

    def predict(self, rule):
        self.answer(choices(rule, accepted=False)[0])
        expect(self.page.locator(".question-outcome.is-wrong")).to_be_in_viewport()
        self.press(self.page.locator(".onward"), {"do": "retry"})
        self.answer(choices(rule, accepted=True)[0])

    def do(self, rule):
        for tap in winning_taps(rule):
            offered = [button["key"] for button in self.twin.view()["goal"]["buttons"]]
            self.press(self.page.locator(".goal-moves button").nth(offered.index(tap["key"])), tap)


def test_a_whole_chapter_is_played_and_its_ticks_are_there_after_a_reload(visit):
    # A piece in flight may overhang the table for a moment, which is not a sideways scroll.
    player, chapter = Player(visit("?page=course", reduced_motion="reduce")), chapters()[0]
    for rule in chapter.rules:
        for stage in stages_of(rule):
            player.go_on()
            getattr(player, stage)(rule)
    player.go_on()
    page = player.page
    page.reload()
    expect(page.locator(".level-tick.done")).to_have_count(len(levels_of(*chapter.rules)))
    expect(page.get_by_text("Chapter complete!")).to_be_in_viewport()
    expect(page.locator(".onward")).to_be_in_viewport(ratio=1)
    expect(page.locator(".onward")).to_contain_text(f"Watch · {chapters()[1].rules[0]}.")


def test_a_question_is_answered_retried_and_reset_by_keyboard(visit):
    page = visit("?page=predict&rule=14").page
    wrong, right = (choices(14, accepted=accepted)[0] for accepted in (False, True))
    page.locator(".question-choice").nth(wrong).press("Enter")
    expect(page.get_by_role("status")).to_contain_text(
        prediction(no_club(), 14).choices[wrong].why.en
    )
    expect(page.get_by_role("button", name="Try again")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".question-choice").nth(wrong)).to_be_disabled()
    page.keyboard.press(str(right + 1))
    expect(page.locator(".level-tick.done")).to_have_count(1)
    page.get_by_role("button", name="Reset this level").press("Enter")
    expect(page.locator(".level-tick.done")).to_have_count(0)


@pytest.mark.parametrize("rule", WORDIEST)
def test_the_table_the_question_and_every_choice_are_on_screen_together(visit, rule):
    visitor = visit(f"?page=predict&rule={rule}&lang=it")
    page = visitor.page
    for part in page.locator(".question-ask, .question-choice, .question-premise").all():
        expect(part).to_be_in_viewport(ratio=0.95)
    assert page.locator(".table").bounding_box()["height"] > 200
    assert not visitor.scrolls_sideways()
