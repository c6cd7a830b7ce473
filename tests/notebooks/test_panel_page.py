"""The notebook's Panel page under the real `panel serve`, on a phone."""

import sys

from playwright.sync_api import expect

from lifitutor._files.bundled import BUNDLED
from tests.browser.visitor import PHONE, Visitor
from tests.notebooks.running import running

NOTEBOOK = BUNDLED / "notebooks" / "en" / "9c-panel.ipynb"


def test_two_tables_and_the_pages_own_controls_follow_each_other(browser, tmp_path):
    command = [sys.executable, "-m", "panel", "serve", str(NOTEBOOK), "--address", "127.0.0.1"]
    with running(command, tmp_path) as server:
        visitor = Visitor(page := browser.new_page(viewport=PHONE, is_mobile=True))
        visitor._host = server.url.split("/")[2]
        page.goto(server.url, timeout=120_000)
        page.locator("button.onward").click(timeout=120_000)
        expect(page.locator(".bk-slider-title")).to_have_text("Step: 1")
        page.get_by_role("button", name="The first wins").click()
        bench = page.locator("main.bench")
        expect(bench.locator(".ruling").first).to_be_visible()
        bench.get_by_role("button", name="Readings").click()
        expect(bench.locator("[aria-pressed=true]", has_text="first annul wins")).to_be_attached()
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        page.close()
    assert visitor.faults == [] and "Traceback" not in server.log.read_text()
