"""The server: its addresses, its weight, its visitors, and what happens when it goes away."""

import time
from urllib.request import urlopen

import psutil
import pytest
from playwright.sync_api import expect

from lifitutor._web.server import serve
from lifitutor._words import ExplainedError
from tests.browser.serving import RunningServer, handshake_status


def test_the_server_listens_on_this_machine_only(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}


def test_another_sites_origin_is_refused(server):
    assert handshake_status(server.port, "http://other.example") == 403
    assert handshake_status(server.port, f"http://127.0.0.1:{server.port}") == 101


def test_a_page_may_connect_to_whatever_name_it_was_opened_at_and_to_no_other(server):
    host = f"club-laptop.test:{server.port}"
    assert handshake_status(server.port, f"http://{host}", host) == 101
    assert handshake_status(server.port, "http://club-laptop.test:1", host) == 403


def test_a_busy_port_is_explained(server):
    with pytest.raises(ExplainedError, match=f"Port {server.port} is already in use"):
        serve(server.port, lan=False, lang=None)


# bokeh/bokeh#6023: the page cannot connect at the address that the server gave.
def test_every_address_printed_for_the_club_network_works(new_visitor):
    with RunningServer(lan=True) as server:
        for url in server.urls:
            visitor = new_visitor().open(f"{url}?rule=14")
            visitor.tap("Start")
            assert visitor.is_at("?rule=14&event=1&lang=en")


def test_a_first_visit_loads_at_most_a_megabyte(new_visitor, server):
    visitor, requests, messages = new_visitor(), [], []
    visitor.page.on("requestfinished", lambda request: requests.append(request))
    visitor.page.on("websocket", lambda ws: ws.on("framereceived", lambda m: messages.append(m)))
    visitor.open(server.url + "?rule=14")
    fetched = sum(r.sizes()["responseBodySize"] for r in requests if r.url.startswith("http"))
    assert 0 < fetched + sum(map(len, messages)) <= 1_000_000


# holoviz/panel#2820: one visitor's taps change another's page.
def test_acting_in_one_browser_leaves_another_unchanged(visit):
    one, other = visit("?rule=14"), visit("?rule=14")
    one.tap("Passa all’italiano")
    one.tap("Inizia")
    assert one.is_at("?rule=14&event=1&lang=it")
    other.tap("Start")
    assert other.is_at("?rule=14&event=1&lang=en")


def visits_left_after_a_while(server):
    for _ in range(120):
        if server.visits_in_memory() == 0:
            break
        time.sleep(0.5)
    return server.visits_in_memory()


# holoviz/panel#6584: a page stays dead once its connection has dropped.
def test_a_page_cut_off_until_its_visit_has_expired_returns_to_the_same_step(new_visitor):
    visitor = new_visitor()
    visitor.page.add_init_script(
        "window.WebSocket = class extends WebSocket {"
        "  constructor(...all) { super(...all); window.lastSocket = this; } }"
    )
    with RunningServer() as server:
        visitor.open(server.url + "?rule=14&step=1").tap("Next step")
        assert visitor.is_at("?rule=14&step=1&event=1&lang=en")
        assert server.visits_in_memory() == 1
        visitor.page.context.set_offline(True)
        visitor.page.evaluate("lastSocket.close()")
        expect(visitor.page.get_by_text("Connection lost")).to_be_visible()
        assert visits_left_after_a_while(server) == 0
        with visitor.page.expect_navigation():
            visitor.page.context.set_offline(False)
        assert visitor.is_at("?rule=14&step=1&event=1&lang=en")
        visitor.tap("Previous")
        assert visitor.is_at("?rule=14&step=1&lang=en")


def test_ctrl_c_is_quiet_and_after_a_restart_the_page_is_back_on_its_step(new_visitor):
    with RunningServer() as first:
        visitor = new_visitor().open(first.url + "?rule=14&step=1")
        visitor.tap("Next step")
        assert visitor.is_at("?rule=14&step=1&event=1&lang=en")
        assert (first.interrupt(), first.process.returncode) == ("", 0)
    notice = visitor.page.get_by_text("Connection lost")
    expect(notice).to_be_visible()
    with RunningServer(first.port):
        expect(notice).to_be_hidden()
        visitor.tap("Previous")
        assert visitor.is_at("?rule=14&step=1&lang=en")


# holoviz/panel#8189: the server keeps what departed visitors left.
def test_visits_whose_pages_never_connect_are_freed_too():
    with RunningServer() as server:
        for _ in range(10):
            urlopen(server.url + "?rule=14").close()
        assert server.visits_in_memory() > 0
        assert visits_left_after_a_while(server) == 0


def test_the_front_end_travels_compressed_and_may_be_kept(new_visitor, server):
    visitor = new_visitor()
    with visitor.page.expect_response(lambda response: "front.js?v=" in response.url) as script:
        visitor.open(server.url)
    headers = script.value.headers
    assert (headers["content-encoding"], "immutable" in headers["cache-control"]) == ("gzip", True)
