"""A real server and a real Chromium, each started once."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.serving import CLUB_HOST, RunningServer
from tests.browser.visitor import PHONE, Visitor

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Under this name the test's own server is on plain HTTP, which no browser takes for secure.
CLUB_NETWORK = [f"--host-resolver-rules=MAP {CLUB_HOST} 127.0.0.1"]


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"{names[0]} is not on PATH")
    return found


# Playwright keeps an event loop running, which must be over before other packages' tests start.
@pytest.fixture(scope="package")
def browser():
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET + CLUB_NETWORK)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def server():
    with RunningServer() as running:
        yield running


@pytest.fixture
def new_visitor(browser):
    """Makes visitors, each in a browser of their own. None may meet an error or reach outside."""
    visitors = []

    def make(size=PHONE, locale="en-GB", **options):
        context = browser.new_context(viewport=size, locale=locale, **options)
        visitors.append(Visitor(context.new_page()))
        return visitors[-1]

    yield make
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def visit(new_visitor, server):
    """Opens an address of the shared server as a new visitor."""
    return lambda query="", **options: new_visitor(**options).open(server.url + query)
