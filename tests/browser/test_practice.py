import json
import re

from playwright.sync_api import expect

from lifitutor._files.game_set import starter_set
from lifitutor._play.match import LEARNER
from lifitutor._play.records import replayed
from lifitutor._play.sight import hidden_from
from tests.browser.serving import RunningServer

GAME = "?page=practice&game=5"
STORAGE = "lifitutor.practice"

# The page ignores a tap just after its buttons change. A faster clock spares the test that wait.
HURRY = "{ const now = performance.now.bind(performance); performance.now = () => now() * 50; }"


def begin(visitor):
    visitor.tap("Start a game")
    expect(visitor.page.locator("main.practice")).to_be_visible()
    return visitor.page


def act(page, control):
    moment = page.locator("main").get_attribute("data-moment")
    control.click()
    expect(page.locator("main")).not_to_have_attribute("data-moment", moment)


def take_the_obvious_step(page):
    """The main button; or, where something has to be picked first, the first thing on offer."""
    wanted = re.search(
        r"Choose (\d+) ", "".join(page.locator(".practice-prompt").all_inner_texts())
    )
    short = wanted and page.locator(".pick[aria-pressed=true]").count() < int(wanted[1])
    if short or page.locator(".primary").get_attribute("aria-disabled"):
        act(page, page.locator(".pick:not([aria-pressed=true])").first)
    else:
        act(page, page.locator(".primary"))


def stored(page):
    return page.evaluate("name => localStorage.getItem(name)", STORAGE)


def hurried(new_visitor):
    visitor = new_visitor(reduced_motion="reduce")
    visitor.page.add_init_script(HURRY)
    visitor.set_pace(50)
    return visitor


# boardgameio/boardgame.io#399: the history gives hidden cards away.
def test_a_whole_game_on_a_phone_sends_no_card_before_it_is_seen(new_visitor, server):
    visitor, frames = hurried(new_visitor), []
    visitor.page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    page = begin(visitor.open(server.url + GAME))
    act(page, page.get_by_role("button", name="Pause"))
    # How many frames had come by the time that the game was so many beats long.
    marks = []
    while not page.locator(".practice-end").count():
        marks.append((len(frames), len(json.loads(stored(page))["beats"]) - 1))
        take_the_obvious_step(page)
    match = replayed(stored(page), starter_set()).match

    unseen, start, checked = hidden_from(match.beats[0].state, LEARNER), 0, ""
    for end, beats in [*marks, (len(frames), len(match.beats))]:
        for beat in match.beats[: beats + 1]:
            unseen &= hidden_from(beat.state, LEARNER)
        traffic = "".join(f for f in frames[start:end] if isinstance(f, str))
        found = set(re.findall(r"(?:red|blue)\.\w+", traffic) + re.findall(r"\w+", traffic))
        assert [card for card in unseen if {repr(card), card.name.en} & found] == []
        start, checked = end, checked + traffic
    assert unseen and all(repr(placed.card) in checked for placed in match.view.field)

    expect(page.locator(".practice-end h2")).to_contain_text("won")
    assert not visitor.scrolls_sideways()
    page.locator(".practice-end a.place").first.click()
    expect(page.locator("main.lesson")).to_be_visible()


def test_on_a_short_phone_the_hand_the_lifi_and_the_end_of_the_turn_are_in_reach(
    new_visitor, server
):
    visitor = hurried(new_visitor)
    visitor.page.set_viewport_size({"width": 375, "height": 553})
    page = begin(visitor.open(server.url + GAME))
    for part in (".mat.red .zones", ".board", ".mat.blue"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    act(page, page.get_by_role("button", name="Pause"))
    end_turn, lifi = page.locator(".practice-end-turn"), page.locator(".mat.red .lifi")
    while not (end_turn.count() and lifi.is_visible() and page.locator(".pick").count() > 3):
        take_the_obvious_step(page)
    expect(end_turn).to_have_text("End the turn")
    expect(end_turn).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".mat.red .zones")).to_be_in_viewport(ratio=0.99)
    assert min(lifi.bounding_box()[side] for side in ("width", "height")) >= 40
    assert not visitor.scrolls_sideways()


def test_a_moment_with_nothing_to_decide_passes_without_a_tap(visit):
    page = begin(visit(GAME))
    while not page.locator("main.running").count():
        page.wait_for_timeout(350)
        take_the_obvious_step(page)
    moment = page.locator("main").get_attribute("data-moment")
    expect(page.locator("main")).not_to_have_attribute("data-moment", moment)


def test_a_slow_double_tap_does_not_press_the_next_button(visit):
    page = begin(visit(GAME))
    page.locator(".mat.red .card.normal").first.click(position={"x": 5, "y": 20})
    expect(page.locator(".primary")).to_contain_text("Summon on square 1")
    page.wait_for_timeout(350)
    # The second tap comes as soon as the first has changed the page.
    page.locator("main").evaluate("""main => new Promise(done => {
      const tap = () => main.querySelector(".primary").click();
      new MutationObserver((_, watch) => { watch.disconnect(); tap(); done(); })
        .observe(main, {attributeFilter: ["data-moment"]});
      tap();
    })""")
    page.wait_for_timeout(350)
    expect(page.locator(".verdict.refused")).to_be_visible()


def test_the_game_survives_a_reload_and_a_new_server(new_visitor):
    visitor = hurried(new_visitor)
    with RunningServer() as first:
        page = begin(visitor.open(first.url + GAME))
        while page.locator("main.running").count() or not page.locator(".token").count():
            take_the_obvious_step(page)
        kept, pieces = stored(page), page.locator("[data-piece]").all_inner_texts()
        page.reload()
        expect(page.locator("[data-piece]")).to_have_count(len(pieces))
        page.goto("about:blank")
    with RunningServer(first.port) as second:
        visitor.open(second.url + GAME)
        expect(page.locator("main.practice")).to_be_visible()
        assert (stored(page), page.locator("[data-piece]").all_inner_texts()) == (kept, pieces)


def test_a_stored_game_that_no_longer_replays_gets_a_message(visit):
    page = begin(visit(GAME))
    stale = json.dumps(json.loads(stored(page)) | {"seed": 6})
    page.evaluate("([name, text]) => localStorage.setItem(name, text)", [STORAGE, stale])
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("no longer plays out as it did")


def test_a_themed_game_on_a_phone_shows_the_cards_looked_at_and_takes_the_one_picked(
    new_visitor, server
):
    visitor = hurried(new_visitor).open(server.url + "?page=practice&game=1")
    page = visitor.page
    page.get_by_role("button", name="Play the Corsairs").click()
    expect(page.locator("main.practice")).to_be_visible()
    act(page, page.get_by_role("button", name="Pause"))
    while not (summon := page.get_by_role("button", name="Summon Lookout")).count():
        take_the_obvious_step(page)
    act(page, summon)
    while not page.locator(".practice-prompt", has_text="Lookout: “").count():
        take_the_obvious_step(page)
    expect(page.locator(".practice-card")).to_have_count(3)
    assert not visitor.scrolls_sideways()
    name = page.locator(".pick b").last.inner_text()
    act(page, page.locator(".pick").last)
    act(page, page.locator(".primary"))
    expect(page.locator(".mat.red .card", has_text=name)).to_have_count(1)
