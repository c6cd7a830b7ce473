"""A club's network may have no way out, so no page may ask for anything from elsewhere."""

import socket

from playwright.sync_api import expect

from lifitutor._app.shell.menu import SCREENS
from lifitutor._club.store import Store
from tests.browser.serving import RunningServer
from tests.browser.test_accessibility import IN_USE, go
from tests.clubs import CARDS, TestClub

WITH_A_PLOT = ("page=questions", "page=progress", "page=misses")


# holoviz/panel#7073: a page needs the internet.
def test_no_page_of_a_club_asks_for_anything_from_outside(new_visitor, tmp_path):
    club = TestClub(tmp_path, cards=CARDS)
    Store(club.folder).count_answers({14: (2, 1)})
    with RunningServer(club=club.folder) as server:
        visitor = new_visitor().open(server.url)
        for query in [*(f"page={name}" for name in SCREENS), *IN_USE]:
            go(visitor.page, f"?{query}")
            if query in WITH_A_PLOT:
                expect(visitor.page.locator("lifitutor-plot canvas").first).to_be_visible()
        assert visitor.faults == []


def test_the_check_notices_a_request_and_a_socket_to_another_server(visit):
    visitor = visit()
    with socket.create_server(("127.0.0.1", 0)) as other:
        address = f"127.0.0.1:{other.getsockname()[1]}/"
        with visitor.page.expect_websocket():
            visitor.page.evaluate("to => { new WebSocket(`ws://${to}`); }", address)
        visitor.page.evaluate("to => fetch(`http://${to}`).catch(() => {})", address)
    noticed, visitor.faults[:] = sorted(visitor.faults), []
    assert noticed == [f"outside request: http://{address}", f"outside socket: ws://{address}"]
