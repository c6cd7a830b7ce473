"""The front end on its own, as a notebook embeds it."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from lifitutor._app import Position, Visit, front_end
from lifitutor._app.lessons.screen import Lesson, lesson_frames
from lifitutor._app.table import table_view
from lifitutor._app.table.cards import EMBLEMS
from lifitutor._app.table.picker import Pick
from lifitutor._club.opening import no_club
from lifitutor._game.board import Board
from lifitutor._game.lifi import Face
from lifitutor._game.state import Army, Placed, TurnSoFar
from lifitutor._game.values import replace
from tests.tour import tour
from tests.views.positions import crowded_table, empty_table, mercenary


def test_markup_in_a_cards_name_stays_text(new_visitor):
    name = '<img src="x" onerror="document.title=1"><b>Ogre</b>'
    state = empty_table(field=(Placed(mercenary("ogre", name=name), 5),))
    table = new_visitor().embed(Visit("en", Position(state)))
    table.locator(".token").click()
    expect(table.locator(".card.large .title")).to_have_text(name)
    expect(table.locator("img")).to_have_count(0)


def test_every_emblem_and_face_has_a_drawing_of_its_own(new_visitor):
    hand = tuple(mercenary(art, art=art) for art in EMBLEMS)
    state = empty_table(red=Army(hand=hand), so_far=TurnSoFar(faces=tuple(Face)))
    table = new_visitor().embed(Visit("en", Position(state)))
    for symbols, count in [(".art > svg", len(EMBLEMS)), (".thrown svg", len(Face))]:
        drawings = table.locator(symbols).evaluate_all("all => all.map(svg => svg.innerHTML)")
        assert len(set(drawings)) == count


@pytest.mark.parametrize("squares", [2, 12, 21, 32, 100])
def test_the_track_winds_unbroken_on_a_board_of_any_size(new_visitor, squares):
    state = empty_table(setup=replace(empty_table().setup, board=Board(squares)))
    visitor = new_visitor()
    boxes = visitor.embed(Visit("en", Position(state))).locator(".cell")
    spots = boxes.evaluate_all(
        "all => all.map(cell => [+cell.dataset.key, cell.getBoundingClientRect().toJSON()])"
    )
    track = [box for _, box in sorted(spots, key=lambda spot: spot[0])]
    assert len({(box["x"], box["y"]) for box in track}) == squares
    for one, following in pairwise(track):
        across, up = abs(following["x"] - one["x"]), one["y"] - following["y"]
        assert (round(up), round(across / one["width"])) == (0, 1) or (up > 0 and across < 1)
    assert not visitor.scrolls_sideways()


def test_a_crowded_table_fits_a_phone_and_says_its_marks_in_words(new_visitor):
    visitor = new_visitor()
    table = visitor.embed(Visit("en", Position(crowded_table())))
    for mark in ("protected", "blocked", "aggression spent", "2 chips left"):
        expect(table.get_by_role("button", name=mark)).to_have_count(1)
    assert not visitor.scrolls_sideways()


def test_a_players_lifi_are_one_target_big_enough_for_a_finger(new_visitor):
    state = empty_table(red=Army(lifi=(Face.ATTACK, Face.ATTACK)))
    table = new_visitor().embed(Visit("en", Position(state)))
    row = table.get_by_role("button", name="Lifi table, Attack: 2")
    assert min(row.bounding_box()["width"], row.bounding_box()["height"]) >= 24
    row.click()
    expect(table.get_by_role("dialog").locator("li.held")).to_contain_text("Attack: 2")


def test_a_special_square_tells_its_effect(new_visitor):
    table = new_visitor().embed(Visit("en", Position(empty_table())))
    table.get_by_role("button", name="Square 9:").click()
    expect(table.get_by_role("dialog")).to_contain_text("Discard 1")


def test_cards_tokens_and_squares_report_taps_when_the_view_asks(new_visitor):
    picked = []

    class Picking(Position, frozen=True):
        def view(self, club, lang):
            table = table_view(no_club(), self.state, lang, reports=["card", "token", "square"])
            return replace(super().view(club, lang), table=table)

        def tapped(self, club, tap: Pick):
            picked.append(tap.card or tap.square)
            return self

    state = empty_table(red=Army(hand=(mercenary("cook"),)), field=(Placed(mercenary("ogre"), 5),))
    visitor = new_visitor()
    table = visitor.embed(Visit("en", Picking(state)))
    for name in ("Cook", "Ogre", "Square 7:"):
        table.get_by_role("button", name=name).click()
    visitor.page.evaluate("widget1([])")  # answered only after the taps before it
    assert picked == ["red.cook", "red.ogre", 7]


def test_of_two_widgets_only_the_focused_one_takes_keys(new_visitor):
    visitor, idle, used = new_visitor(), Visit("en", "?rule=14"), Visit("en", "?rule=14")
    visitor.embed(idle)
    widget = visitor.embed(used)
    visitor.page.keyboard.press("ArrowRight")
    widget.get_by_role("button", name="Start").click()
    visitor.page.keyboard.press("ArrowRight")
    expect(widget.locator(".page")).to_have_attribute("data-address", "?rule=14&event=2&lang=en")
    assert idle.screen == Lesson(14)


def test_a_refused_attempt_is_crossed_out_where_it_was_tried(new_visitor):
    frames = lesson_frames(no_club(), 13)
    refusal = next(index for index, frame in enumerate(frames) if frame.spotlight.ghost)
    _, square = frames[refusal].spotlight.ghost
    table = new_visitor().embed(Visit("en", Lesson(13, refusal)))
    expect(table.locator(f'.cell[data-key="{square}"] .ghost .cross')).to_be_visible()


PATCHED_AND_FRESH = """async ([source, views]) => {
  const module = await import(URL.createObjectURL(new Blob([source], {type: "text/javascript"})));
  const mounted = (view) => {
    const el = document.body.appendChild(document.createElement("div"));
    const shown = {view, taps: [], el};
    const model = {get: (name) => shown[name], on: (_, draw) => (shown.draw = draw)};
    module.default.render({model: {...model, set() {}, save_changes() {}}, el});
    const root = el.firstChild.shadowRoot;
    shown.parts = () => [...root.querySelectorAll(".cell, .mat, .practice-earlier")];
    return shown;
  };
  const patched = mounted(views[0]);
  return views.filter((view) => {
    Object.assign(patched, {view}).draw();
    const [fresh, kept] = [mounted(view), patched.parts()];
    fresh.el.remove();
    return kept.length < 10 || fresh.parts().some((part, at) => !part.isEqualNode(kept[at]));
  }).map((view) => view.address);
}"""


def test_a_table_that_is_patched_tap_by_tap_is_the_one_that_is_drawn_afresh(new_visitor):
    page = new_visitor().page
    views = [view for _, view in tour(None, 3) if view.get("table")]
    assert len(views) > 100
    differing = page.evaluate(PATCHED_AND_FRESH, [front_end(), views])
    assert differing == []
