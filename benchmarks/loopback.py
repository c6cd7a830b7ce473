"""A real server in a process of its own, and a light visitor that speaks Bokeh's protocol to it.

The benchmarks of the web app share these. Run alone, it measures nothing.
"""

import asyncio
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import WebSocketClientConnection, websocket_connect

from lifitutor._club.creation import create_club

Json = dict[str, Any]

SECONDS_OF_PATIENCE = 60

# It answers each line with its CPU time, or with a count of the objects that are in its memory.
_PROGRAM = """
import collections, gc, json, os, sys, threading, time
from lifitutor._club.opening import open_club
from lifitutor._web.server import serve

def census():
    gc.collect()
    return collections.Counter(type(each).__name__ for each in gc.get_objects())

def report():
    for line in iter(sys.stdin.buffer.raw.readline, b""):
        print(json.dumps(time.process_time() if b"cpu" in line else census()), flush=True)
    os._exit(0)

threading.Thread(target=report, daemon=True).start()
serve(0, False, "en", folder=open_club(sys.argv[1] or None))
"""


class Server:
    def __init__(self, child: "subprocess.Popen[str]", folder: Path, passphrase: str) -> None:
        self.folder, self.passphrase = folder, passphrase
        assert child.stdin and child.stdout
        self._input, self._output = child.stdin, child.stdout
        self._process = psutil.Process(child.pid)
        self.host = "".join(self._output.readline() for _ in range(3)).split("/")[2]

    def cpu_seconds(self) -> float:
        """By its own clock, since the system reports another process's only to a hundredth."""
        return float(self._ask("cpu"))

    def megabytes(self) -> float:
        return float(self._process.memory_info().rss / 1e6)

    def census(self) -> dict[str, int]:
        """How many objects of each class it has made since it started, and still holds."""
        return dict(self._ask("census"))

    def _ask(self, question: str) -> Any:
        print(question, file=self._input, flush=True)
        return json.loads(self._output.readline())


@contextmanager
def serving(*, with_club: bool = True) -> Iterator[Server]:
    """It ends when its input is closed, so it cannot outlive whoever started it."""
    with TemporaryDirectory() as folder:
        passphrase = create_club(Path(folder), "Loopback", "en") if with_club else ""
        command, pipe = [sys.executable, "-c", _PROGRAM, folder * with_club], subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as child:
            yield Server(child, Path(folder), passphrase)


class Visitor:
    _socket: WebSocketClientConnection

    def __init__(self) -> None:
        self.view: Json = {}
        self._numbers = count(1)

    async def arrive(self, host: str) -> None:
        page = await AsyncHTTPClient().fetch(f"http://{host}/", request_timeout=SECONDS_OF_PATIENCE)
        token = re.findall(r'"token":\s*"([^"]+)"', page.body.decode())[0]
        self._socket = await websocket_connect(
            f"ws://{host}/ws", subprotocols=["bokeh", token], compression_options={}
        )
        assert self._socket.protocol is not None
        self._socket.protocol.set_nodelay(True)  # as browsers do
        await self._receive()
        await self._send("PULL-DOC-REQ", {})
        model = next(each for each in parts_of(await self._receive()) if _holds_view(each))
        self._model, self.view = model["id"], json.loads(model["attributes"]["view"])
        # Panel holds its answers back until the page says that it is drawn.
        ready = {"type": "event", "name": "document_ready", "values": {"type": "map"}}
        event = {"kind": "MessageSent", "msg_type": "bokeh_event", "msg_data": ready}
        await self._send("PATCH-DOC", {"events": [event]})

    async def tap(self, tap: Json) -> None:
        """Returns when the new view has come."""
        seq = self.view["acknowledged"] + 1
        entries = list((tap | {"seq": seq, "place": self.view["place"]}).items())
        change = {"kind": "ModelChanged", "model": {"id": self._model}, "attr": "taps"}
        await self._send(
            "PATCH-DOC", {"events": [change | {"new": [{"type": "map", "entries": entries}]}]}
        )
        while self.view["acknowledged"] < seq:
            for event in (await self._receive()).get("events", ()):
                if event.get("attr") == "view":
                    self.view = json.loads(event["new"])
        if self.view["problem"]:
            raise RuntimeError(f"{tap} was refused: {self.view['problem']}")

    def leave(self) -> None:
        self._socket.close()

    async def _send(self, kind: str, content: Json) -> None:
        for part in ({"msgid": str(next(self._numbers)), "msgtype": kind}, {}, content):
            await self._socket.write_message(json.dumps(part))

    async def _receive(self) -> Json:
        """A message is three frames: its header, its metadata and its content."""
        async with asyncio.timeout(SECONDS_OF_PATIENCE):
            *_, content = [await self._socket.read_message() for _ in range(3)]
        if content is None:
            raise ConnectionError("the server closed a visitor's socket")
        return dict(json.loads(content))


def parts_of(data: object) -> Iterator[Json]:
    """Every dictionary in some JSON, however deep."""
    if isinstance(data, dict):
        yield data
        data = list(data.values())
    if isinstance(data, list):
        for each in data:
            yield from parts_of(each)


def _holds_view(model: Json) -> bool:
    return isinstance(model.get("attributes", {}).get("view"), str)
