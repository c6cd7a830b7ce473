"""Every private name of Panel and Tornado that we lean on. tests/web/test_internals.py says when
a new version has moved one."""

import socket
from typing import Any, ClassVar

import param
from panel.custom import AnyWidgetComponent
from panel.io.server import Server


class TappedComponent(AnyWidgetComponent):
    """A component that has styles of its own, and whose page sends nothing but taps."""

    taps = param.List()

    # Panel's own hint, which spares a tap a wait of 50 ms.
    _priority_changes: ClassVar[list[str]] = ["taps"]

    def receive(self, taps: list[object]) -> None:
        raise NotImplementedError

    def _process_events(self, events: dict[str, Any]) -> None:
        # Panel would first store them in `taps` and work out that they need not be sent back,
        # which costs as much as our whole answer.
        self.receive(events.get("taps", []))

    def _process_param_change(self, params: dict[str, Any]) -> dict[str, Any]:
        # Panel's styles start out with addresses on its public host, and are sometimes sent before
        # it has pointed them at this server.
        properties = dict(super()._process_param_change(params))  # type: ignore[no-untyped-call]
        return properties | {"stylesheets": []} if "stylesheets" in properties else properties


def listening_sockets(server: Server) -> list[socket.socket]:
    return list(server._http._sockets.values())
