"""Serves the web app until it is interrupted."""

import errno
import gc
import socket
import sys
import webbrowser
from itertools import product
from threading import Thread
from typing import Any

from panel.io.application import Application
from panel.io.server import Server, get_server

from lifitutor._app import Visit
from lifitutor._app.common.lan import serve_room_at
from lifitutor._app.common.text import href
from lifitutor._club.watching import OpenFolder
from lifitutor._game.rules import RULES
from lifitutor._judge.cases import edge_cases
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.search import search
from lifitutor._scenario.lessons import lesson
from lifitutor._web.arrival import Arrivals
from lifitutor._web.internals import listening_sockets
from lifitutor._web.network import lan_addresses, terminal_qr
from lifitutor._web.page import follow_club
from lifitutor._web.pictures import PATTERN, PictureHandler
from lifitutor._web.script import ROUTE, ScriptHandler
from lifitutor._words import LANGUAGES, ExplainedError, Lang, say, system_language

LOOPBACK = "127.0.0.1"
# A tap waits this long for a busy thread each time it touches its socket. Python's own is 5 ms.
_SECONDS_A_TURN = 0.001
_LONGEST_REQUEST = 250_000  # so that a link that is far too long is told so, and not cut off


def serve(
    port: int,
    lan: bool,
    lang: Lang | None,
    open_browser: bool = False,
    folder: OpenFolder | None = None,
) -> None:
    """`lang`, if given, is the pages' default in place of each browser's own language."""
    server = _listening(port, lan, lang, folder)
    _send_without_delay(server)

    def network_origins() -> list[str]:
        return [f"http://{host}:{server.port}/" for host in lan_addresses()] if lan else []

    serve_room_at(network_origins)
    _warm_up(folder, for_a_room=lan or folder is not None)
    spoken = lang or system_language()
    here, origins = f"http://{LOOPBACK}:{server.port}/", network_origins()
    if folder:
        folder.watch(lambda: server.io_loop.add_callback(follow_club))
    sys.setswitchinterval(_SECONDS_A_TURN)
    server.start()
    print(
        say(spoken, "ui-serving"),
        *(f"  {origin}" for origin in (here, *origins)),
        *(_invitation(origins, spoken) if lan else ()),
        say(spoken, "ui-serving_stop"),
        sep="\n",
        flush=True,
    )
    if open_browser:
        # With some browsers the call returns only when their window is closed.
        first_page = here + href(page="join") if lan else here
        Thread(target=webbrowser.open, args=[first_page], daemon=True).start()
    # Panel stops the loop on Ctrl-C.
    server.io_loop.start()


def _send_without_delay(server: Server) -> None:
    """An answer is several small writes, and TCP would hold the later ones back for about 40 ms.
    Connections take the option from the listening socket."""
    for listening in listening_sockets(server):
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def _warm_up(folder: OpenFolder | None, for_a_room: bool) -> None:
    """One process answers everybody, so the whole room would wait for what is built on demand."""
    rulebook(), edge_cases(), search("lifo")
    for rule, lang in product(RULES if for_a_room else (), LANGUAGES):
        for step in range(len(lesson(rule).steps) + 1):
            Visit(lang, href(rule=rule, step=step), folder=folder).view()
    # What is loaded by now stays for good. Each full collection of garbage would otherwise
    # hold the room up while it went through all of it.
    gc.collect()
    gc.freeze()


def _invitation(origins: list[str], lang: Lang) -> list[str]:
    if not origins:
        return [say(lang, "night-no-network")]
    code = [f"  {line}" for line in terminal_qr(origins[0], sys.stdout)]
    return ["", say(lang, "night-scan-terminal", address=origins[0]), "", *code, ""]


def _listening(port: int, lan: bool, lang: Lang | None, folder: OpenFolder | None) -> Server:
    application: Any = Application(Arrivals(lang, folder))  # type: ignore[no-untyped-call]
    # No list of origins is given: Tornado accepts a page's own host, and refuses any other site.
    try:
        return get_server(
            {"/": application},
            port=port,
            address="0.0.0.0" if lan else LOOPBACK,
            liveness=True,
            extra_patterns=[
                (f"/{ROUTE}", ScriptHandler),
                (PATTERN, PictureHandler, {"folder": folder}),
            ],
            compress_response=True,
            http_server_kwargs={"max_header_size": _LONGEST_REQUEST},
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
