"""A test for each private name in `_web/internals.py`. It fails if that name has moved."""

import panel as pn
import pytest
from bokeh.document import Document
from panel.io.server import get_server
from tornado.ioloop import IOLoop

from lifitutor._web.internals import TappedComponent, listening_sockets

TAPS = [{"do": "next", "seq": 1}]


class Recorder(TappedComponent):
    _esm = "export default {};"
    received = None

    def receive(self, taps):
        self.received = taps


@pytest.fixture
def shown():
    component, document = Recorder(), Document()
    model = component.get_root(document)
    document.add_root(model)
    return component, document, model


def test_process_events_is_where_panel_hands_over_a_change_from_the_page(shown):
    component, _, model = shown
    model.data.taps = TAPS
    assert (component.received, component.taps) == (TAPS, [])


def test_process_param_change_is_where_panel_adds_its_stylesheets(shown):
    class Plain(pn.custom.AnyWidgetComponent):
        _esm = Recorder._esm

    assert Plain().get_root(Document()).stylesheets
    assert shown[2].stylesheets == []


def test_priority_changes_spares_a_tap_the_debouncing_of_a_session(shown, monkeypatch):
    _, _, model = shown
    waits = []
    monkeypatch.setattr(Document, "session_context", object())
    monkeypatch.setattr(Document, "add_timeout_callback", lambda _, call, wait: waits.append(wait))
    monkeypatch.setattr(Document, "add_next_tick_callback", lambda _, call: waits.append(0))
    model.data.taps = TAPS
    assert waits == [0]


def test_http_sockets_are_those_that_the_server_listens_on():
    loop = IOLoop(make_current=False)
    server = get_server({"/": pn.Row}, port=0, address="127.0.0.1", loop=loop)
    try:
        assert [each.getsockname()[1] for each in listening_sockets(server)] == [server.port]
    finally:
        server.unlisten()
        loop.close()
