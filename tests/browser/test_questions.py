"""Questions for the club, with its plot and without."""

from playwright.sync_api import expect

from lifitutor._app import Visit

PLOT = "lifitutor-plot canvas"
HAS_INK = """(canvas) => canvas.getContext("2d")
  .getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)"""


def sees_the_plot(page):
    canvas = page.locator(PLOT).first
    expect(canvas).to_be_visible()
    page.wait_for_function(HAS_INK, arg=canvas.element_handle())
    return 250 < canvas.bounding_box()["width"] <= page.viewport_size["width"]


def test_the_menu_leads_to_a_plot_that_fits_a_phone_in_both_languages(visit):
    visitor = visit()
    visitor.go_through("The club", "Questions for the club")
    assert sees_the_plot(visitor.page)
    visitor.tap("Passa all’italiano")
    expect(visitor.page.get_by_role("img", name="Grafico a barre")).to_have_count(1)
    assert sees_the_plot(visitor.page)
    assert not visitor.scrolls_sideways()


def test_the_page_with_its_plot_loads_at_most_a_megabyte(new_visitor, server):
    visitor, requests, messages = new_visitor(), [], []
    visitor.page.on("requestfinished", lambda request: requests.append(request))
    visitor.page.on("websocket", lambda ws: ws.on("framereceived", lambda m: messages.append(m)))
    assert sees_the_plot(visitor.open(server.url + "?page=questions").page)
    fetched = sum(r.sizes()["responseBodySize"] for r in requests if r.url.startswith("http"))
    assert 0 < fetched + sum(map(len, messages)) <= 1_000_000


def test_a_question_opens_its_outcomes_in_place_and_the_plot_stays(visit):
    visitor = visit("?page=questions")
    question = visitor.page.locator("[data-key='readings.annul_annul']")
    question.get_by_role("button", name="See the difference").click()
    expect(question.locator(".outcomes")).to_contain_text("The first annul wins")
    expect(question).to_be_in_viewport()
    assert sees_the_plot(visitor.page)
    assert not visitor.scrolls_sideways()


def test_a_shortcut_skips_to_the_assumptions(visit):
    page = visit("?page=questions").page
    page.get_by_role("button", name="Assumptions (").click()
    expect(page.get_by_role("heading", name="Assumptions (")).to_be_in_viewport()


def test_without_bokeh_the_ranking_is_plain_bars(new_visitor):
    questions = Visit("en", "?page=questions")
    widget = new_visitor().embed(questions)
    rows = [row["label"] + row["text"] for row in questions.view()["bars"]["rows"]]
    expect(widget.locator(".plain-bars p")).to_have_text(rows)
