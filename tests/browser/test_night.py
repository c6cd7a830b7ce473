"""Club night, from the launcher to the chart."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from lifitutor._app.rulings.notes import glossary_notes
from lifitutor._club.creation import create_club
from lifitutor._club.opening import no_club
from lifitutor._club.store import Store
from lifitutor._learn.predictions import prediction
from lifitutor._web.network import lan_addresses
from tests.browser.visitor import LAPTOP

NAME = "=<b>Circolo</b>"


@contextmanager
def launched(folder):
    """Runs the launcher on a free port, with `echo` for a browser. Gives what that opened."""
    launcher = next(folder.glob("*.command"))
    launcher.write_text(launcher.read_text().replace(" serve ", " serve --port 0 "))
    environment = os.environ | {"BROWSER": "echo opened %s"}
    with subprocess.Popen([launcher], stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            yield next(line.split()[1] for line in server.stdout if line.startswith("opened"))
        finally:
            server.send_signal(signal.SIGINT)
            try:
                server.wait(timeout=60)
            finally:
                server.kill()


def test_the_glossary_which_is_sent_apart_follows_the_language(visit):
    visitor = visit("?page=glossary")
    visitor.tap("Passa all’italiano")
    for title in [note.title for note in glossary_notes(no_club(), "it").values()][:5]:
        expect(visitor.page.locator("main")).to_contain_text(title)


@pytest.mark.skipif(sys.platform == "win32", reason="it runs the launcher for macOS and Linux")
def test_the_launcher_opens_the_poster_and_a_members_miss_reaches_the_chart(new_visitor, tmp_path):
    folder = tmp_path / "il circolo"
    create_club(folder, NAME, "en")
    with launched(folder) as opened:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?page=join", opened)
        organiser, address = new_visitor(LAPTOP).open(opened), opened.split("?")[0]
        expect(organiser.page.locator("h1")).to_have_text(NAME)
        if hosts := lan_addresses():
            address = address.replace("127.0.0.1", hosts[0])
            expect(organiser.page.locator(".join-address")).to_have_text(address)
            expect(organiser.page.locator(".qr")).to_be_in_viewport(ratio=1)

        member = new_visitor().open(f"{address}?page=predict&rule=14")
        wrong = [choice.accepted for choice in prediction(no_club(), 14).choices].index(False)
        member.page.locator(".question-choice").nth(wrong).click()
        assert member.is_at(f"?page=predict&rule=14&answer={wrong + 1}&lang=en")
        member.open(f"{address}?page=misses")
        expect(member.page.get_by_text("1 wrong out of 1")).to_be_visible()
        expect(member.page.locator("lifitutor-plot canvas").first).to_be_visible()
        assert not member.scrolls_sideways()
    assert Store(folder).answers() == {14: (1, 1)}
