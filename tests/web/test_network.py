"""Which address is offered first, and its code in a terminal."""

import io
import socket
from types import SimpleNamespace

import psutil
import pytest
import segno

from lifitutor._web.network import lan_addresses, terminal_qr

LINK = "http://192.0.2.7:5006/"


def test_wifi_comes_before_a_cable_and_both_before_virtual_adapters(monkeypatch):
    adapters = {
        "Loopback": "127.0.0.1",
        "vEthernet (WSL)": "192.0.2.3",
        "Unplugged": "192.0.2.4",
        "Ethernet": "192.0.2.2",
        "Wi-Fi": "192.0.2.1",
    }
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in adapters.items()
    }
    stats = {name: SimpleNamespace(isup=name != "Unplugged") for name in adapters}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    assert lan_addresses() == ["192.0.2.1", "192.0.2.2", "192.0.2.3"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp850", "cp437", "cp1252", "ascii"])
def test_the_code_is_whole_in_any_consoles_encoding(encoding):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding)
    lines = "\n".join(terminal_qr(LINK, terminal)).encode(encoding).decode(encoding).split("\n")
    if "#" in lines[0]:
        dark = [[sign == " " for sign in line[::2]] for line in lines]
    else:
        dark = [[sign in half for sign in line] for line in lines for half in (" ▄", " ▀")][:-1]
    assert dark == [list(row) for row in segno.make_qr(LINK).matrix_iter(border=2)]
