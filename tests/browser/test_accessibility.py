"""No page has a serious axe-core finding, in the light or in the dark."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from lifitutor._app.shell.menu import SCREENS

IN_USE = [
    "rule=14&step=1",
    "rule=21&step=3",
    "page=predict&rule=14",
    "page=predict&rule=14&answer=1",
    "page=do&rule=7",
    "page=start&part=2",
    "page=drill&rule=2&seed=1&answer=1",
    "page=drill&rule=41&seed=1&kind=square",
    "page=ask&q=how+do+I+win",
    "page=bench&lesson=7&step=4",
]


def serious_findings(page):
    # Half-faded text would be judged on colours that nobody reads.
    page.wait_for_function("document.getAnimations().length === 0")
    violations = Axe().run(page).response["violations"]
    return [
        f"{page.url}: {violation['id']}: {node['html'][:120]} {node['any'][:1]}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:3]
    ]


def go(page, query):
    """Within the app, which is quicker than loading it again."""
    page.locator(".page").evaluate("page => page.removeAttribute('data-address')")
    page.evaluate(
        "q => { history.pushState(null, '', q); dispatchEvent(new Event('popstate')); }", query
    )
    expect(page.locator(".page[data-address]")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_page_has_a_serious_finding(visit, scheme):
    page = visit(color_scheme=scheme, reduced_motion="reduce").page
    findings = []
    for query in [*(f"page={name}" for name in SCREENS), *IN_USE]:
        go(page, f"?{query}")
        findings += serious_findings(page)
    assert findings == []


def test_no_panel_or_sheet_has_a_serious_finding(visit):
    visitor = visit("?page=bench&lesson=14&step=1", reduced_motion="reduce")
    page, findings = visitor.page, []
    for tool in ("Try…", "Share", "Open"):
        visitor.tap(tool)
        expect(page.locator(".drawer")).to_be_visible()
        findings += serious_findings(page)
        visitor.tap("Close")
    visitor.tap("Menu")
    assert findings + serious_findings(page) == []


def test_the_table_can_be_read_as_text(visit):
    table = visit("?rule=14&step=1").page.locator(".table").aria_snapshot()
    assert re.search("Ogre, normal mercenary, Blue’s card, Square 20, .*protected", table, re.I)


def test_the_check_sees_inside_the_app(visit):
    page = visit(reduced_motion="reduce").page
    page.locator("main").evaluate("main => main.append(document.createElement('button'))")
    assert any("button-name" in finding for finding in serious_findings(page))
