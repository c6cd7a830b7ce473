"""How the other devices in the room reach this server: its addresses, and their QR codes."""

import re
from collections.abc import Callable
from functools import lru_cache
from urllib.parse import urlsplit

from lifitutor._app.common.views import View

LONGEST_ORIGIN = 200
_THIS_MACHINE = ("127.0.0.1", "localhost", "::1", "0.0.0.0")

_network_origins: Callable[[], list[str]] = list


class QrCode(View):
    """One SVG path, a stroke for each run of dark modules."""

    size: int
    path: str


def serve_room_at(origins: Callable[[], list[str]]) -> None:
    """`origins` is asked afresh each time, since a laptop may join the Wi-Fi after it starts."""
    global _network_origins
    _network_origins = origins


def shared_origins(origin: str) -> list[str]:
    """What a page opened at `origin` should give to others, the likeliest to work first."""
    return (_network_origins() if is_local(origin) else []) or [origin]


def is_local(origin: str) -> bool:
    try:
        return urlsplit(origin).hostname in _THIS_MACHINE
    except ValueError:
        return False


@lru_cache(maxsize=16)
def qr_code(link: str) -> QrCode | None:
    """None if the link is too long."""
    import segno  # it is slow to import, and few screens have a code

    try:
        # Any mask will do, and trying all eight takes most of the time.
        rows = segno.make_qr(link, error="l", mask=2).matrix
    except (segno.DataOverflowError, UnicodeError):
        return None
    runs = [
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", bytes(row))
    ]
    return QrCode(len(rows), "".join(runs))
