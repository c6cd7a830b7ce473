"""Serves the web app until it is interrupted."""

import errno
import locale
import socket

import panel as pn
import psutil
from panel.io.server import Server, get_server

from lifitutor.judge.cases import edge_cases
from lifitutor.rulebook import rulebook
from lifitutor.web.page import visitor_page
from lifitutor.words import ExplainedError, Lang, preferred_language, say

LOOPBACK = "127.0.0.1"


def serve(port: int, lan: bool, lang: Lang | None) -> None:
    """`lang`, if given, is the pages' default in place of each browser's own language."""
    server = _listening(port, lan, lang)
    rulebook(), edge_cases()  # read now, so that the first visitor does not wait for them
    spoken = lang or preferred_language([locale.getlocale()[0] or ""])
    hosts = [LOOPBACK, *(_lan_addresses() if lan else [])]
    addresses = [f"  http://{host}:{server.port}/" for host in hosts]
    server.start()
    print(
        say(spoken, "ui-serving"), *addresses, say(spoken, "ui-serving_stop"), sep="\n", flush=True
    )
    # Panel stops the loop on Ctrl-C.
    server.io_loop.start()


def _listening(port: int, lan: bool, lang: Lang | None) -> Server:
    def page() -> pn.Template:
        return visitor_page(lang)

    # No list of origins is given: Tornado accepts a page's own host, and refuses any other site.
    try:
        return get_server(
            {"/": page},
            port=port,
            address="0.0.0.0" if lan else LOOPBACK,
            title="lifitutor",
            location=False,
            liveness=True,
            compress_response=True,
            websocket_compression_level=1,
            include_headers=["Accept-Language"],
            include_cookies=[],
            # A page that comes back starts afresh from its address, so a visit need not linger.
            check_unused_sessions_milliseconds=2_000,
            unused_session_lifetime_milliseconds=5_000,
        )
    except (OSError, OverflowError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise ExplainedError("ui-port_busy", port=str(port)) from error
        raise ExplainedError("ui-port_unusable", port=str(port), cause=str(error)) from error


def _lan_addresses() -> list[str]:
    working = [name for name, stats in psutil.net_if_stats().items() if stats.isup]
    return [
        each.address
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == socket.AF_INET and not each.address.startswith("127.")
    ]
