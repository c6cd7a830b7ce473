"""This machine's addresses on the club's network, and their QR code for a terminal."""

import re
import socket
from typing import TextIO

import psutil
import segno

# Adapters of virtual machines, containers and VPNs: a phone in the room cannot reach them.
_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|wsl|tailscale|vpn|^(u?tun|tap|wg|zt)", re.I
)
_WIRELESS = re.compile(r"wi-?fi|^wl", re.I)
_QUIET_ZONE = 2
# By whether the upper and the lower module are dark. Code pages 437 and 850 have all four.
_BLOCKS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


def lan_addresses() -> list[str]:
    """The likeliest to be the room's network comes first."""
    working = [name for name, stats in psutil.net_if_stats().items() if stats.isup]
    found = [
        (name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == socket.AF_INET and not each.address.startswith("127.")
    ]
    return [address for _, address in sorted(found, key=lambda each: _doubts(*each))]


def _doubts(adapter: str, address: str) -> tuple[bool, ...]:
    is_self_assigned = address.startswith("169.254.")
    # Windows calls VirtualBox's adapter plain "Ethernet 2", so only its usual range tells.
    is_virtual = bool(_VIRTUAL.search(adapter)) or address.startswith("192.168.56.")
    return is_self_assigned, is_virtual, not _WIRELESS.search(adapter)


def terminal_qr(link: str, terminal: TextIO) -> list[str]:
    """Lines for light text on a dark ground, with no escape codes, which an old console prints."""
    rows = [list(row) for row in segno.make_qr(link).matrix_iter(border=_QUIET_ZONE)]
    try:
        "".join(_BLOCKS.values()).encode(terminal.encoding or "ascii")
    except UnicodeError:
        return ["".join("  " if dark else "##" for dark in row) for row in rows]
    rows.append([0] * len(rows))  # a code has an odd number of rows
    return [
        "".join(_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
