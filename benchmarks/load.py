"""A full room on loopback: how fast one server answers, what it costs, and what it gives back.

Each visitor is a light client that speaks Bokeh's protocol, and taps every two seconds.
Exits 1 if a target is missed.
"""

import argparse
import asyncio
import json
import random
import re
import subprocess
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import psutil
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import WebSocketClientConnection, websocket_connect

from lifitutor.club.creation import create_club
from lifitutor.judge.cases import edge_cases

Json = dict[str, Any]

SECONDS_BETWEEN_TAPS = 2.0
SECONDS_OF_PATIENCE = 60
TARGET_MS, TARGET_MB = 200, 500

# Each line sent to it is answered with the visits and the objects that are still in its memory.
SERVER = """
import gc, os, sys, threading
from lifitutor.club.active import use_club
from lifitutor.views import Visit
from lifitutor.web.server import serve

def report():
    for _ in iter(sys.stdin.buffer.raw.readline, b""):
        gc.collect()
        objects = gc.get_objects()
        print(sum(type(each) is Visit for each in objects), len(objects), flush=True)
        del objects
    os._exit(0)

threading.Thread(target=report, daemon=True).start()
use_club(sys.argv[1])
serve(0, False, "en")
"""


class Server:
    """It ends when its input is closed, so it cannot outlive the benchmark."""

    def __init__(self, club: Path) -> None:
        pipe = subprocess.PIPE
        self.child = subprocess.Popen(
            [sys.executable, "-c", SERVER, club], stdin=pipe, stdout=pipe, text=True
        )
        assert self.child.stdin and self.child.stdout
        self._input, self._output = self.child.stdin, self.child.stdout
        self.host = "".join(self._output.readline() for _ in range(3)).split("/")[2]
        self.process = psutil.Process(self.child.pid)

    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))

    def megabytes(self) -> float:
        return float(self.process.memory_info().rss / 1e6)

    def visits_and_objects(self) -> tuple[int, int]:
        print(file=self._input, flush=True)
        visits, objects = map(int, self._output.readline().split())
        return visits, objects


class Visitor:
    _socket: WebSocketClientConnection

    def __init__(self, seed: int) -> None:
        self.view: Json = {}
        self.waits: list[float] = []
        self._random, self._numbers = random.Random(seed), count(1)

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
        model = next(each for each in _parts(await self._receive()) if _holds_view(each))
        self._model, self.view = model["id"], json.loads(model["attributes"]["view"])
        # Panel holds its answers back until the page says that it is drawn.
        ready = {"type": "event", "name": "document_ready", "values": {"type": "map"}}
        event = {"kind": "MessageSent", "msg_type": "bokeh_event", "msg_data": ready}
        await self._send("PATCH-DOC", {"events": [event]})

    async def keep_tapping(self, taps: int) -> None:
        """A wait counts from when the tap was due, so a slow answer cannot hide those behind it."""
        due = perf_counter() + self._random.uniform(0, SECONDS_BETWEEN_TAPS)
        for _, tap in zip(range(taps), self._wishes(), strict=False):
            await asyncio.sleep(due - perf_counter())
            await self._tap(tap)
            self.waits.append(perf_counter() - due)
            due += SECONDS_BETWEEN_TAPS

    def leave(self) -> None:
        self._socket.close()

    def _wishes(self) -> Iterator[Json]:
        """Seven sittings in ten are a lesson, two are drills and one is at the bench."""
        while True:
            rule, sitting = self._random.randint(1, 42), self._random.random()
            if sitting < 0.7:
                yield {"do": "go", "address": f"?rule={rule}"}
                for _ in range(10):
                    before = self.view["address"]
                    yield {"do": "next"}
                    if self.view["address"] == before:
                        break
            elif sitting < 0.9:
                yield {"do": "go", "address": f"?page=drill&rule={rule}"}
                for _ in range(3):
                    yield {"do": "answer", "choice": self._random.randrange(2)}
                    yield {"do": "next"}
            else:
                case = self._random.choice(edge_cases()).name
                yield {"do": "go", "address": f"?page=bench&case={case}"}
                for _ in range(5):
                    menus = self.view["panel"] or [self.view["dock"], self.view["tools"]]
                    offered = [each["key"] for each in _parts(menus) if each.get("key")]
                    choice = {"do": "choose", "key": self._random.choice(offered or [""])}
                    yield choice | {"lang": self.view["lang"]} if offered else {"do": "close"}

    async def _tap(self, tap: Json) -> None:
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


def _parts(data: object) -> Iterator[Json]:
    if isinstance(data, dict):
        yield data
        data = list(data.values())
    if isinstance(data, list):
        for each in data:
            yield from _parts(each)


def _holds_view(model: Json) -> bool:
    return isinstance(model.get("attributes", {}).get("view"), str)


async def evening(server: Server, seeds: range, taps: int) -> bool:
    """Everybody arrives, taps and leaves. Says whether the targets were met."""
    visitors, idle = [Visitor(seed) for seed in seeds], server.cpu_seconds()
    for visitor in visitors:
        await visitor.arrive(server.host)
    seated, peak = server.cpu_seconds(), server.megabytes()
    tapping = asyncio.gather(*(visitor.keep_tapping(taps) for visitor in visitors))
    while not tapping.done():
        await asyncio.wait([tapping], timeout=0.2)
        peak = max(peak, server.megabytes())
    await tapping
    spent = server.cpu_seconds() - seated
    present, _ = server.visits_and_objects()
    for visitor in visitors:
        visitor.leave()
    for _ in range(SECONDS_OF_PATIENCE // 3):
        await asyncio.sleep(3)
        left, objects = server.visits_and_objects()
        if not left:
            break
    waits = [1000 * wait for visitor in visitors for wait in visitor.waits]
    slow = quantiles(waits, n=20)[-1]
    print(
        f"  {len(waits)} answers: median {median(waits):.0f} ms, 95% within {slow:.0f} ms"
        f" (target {TARGET_MS}), slowest {max(waits):.0f} ms",
        f"  server CPU: {1000 * spent / len(waits):.1f} ms a tap,"
        f" {1000 * (seated - idle) / len(visitors):.0f} ms an arrival",
        f"  peak resident memory: {peak:.0f} MB (target {TARGET_MB})",
        f"  after leaving: {left} of {present} visits in memory, {objects} objects,"
        f" {server.megabytes():.0f} MB",
        sep="\n",
        flush=True,
    )
    return slow <= TARGET_MS and peak < TARGET_MB and not left


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=100)
    parser.add_argument("--taps", type=int, default=30, help="by each visitor")
    parser.add_argument("--rounds", type=int, default=2, help="a later one reuses freed memory")
    options = parser.parse_args()
    edge_cases()
    with TemporaryDirectory() as folder:
        create_club(Path(folder), "Load", "en")
        server, met = Server(Path(folder)), []
        with server.child:
            print(f"At rest: {server.visits_and_objects()[1]} objects, {server.megabytes():.0f} MB")
            for number in range(options.rounds):
                print(f"Round {number + 1}: {options.visitors} visitors", flush=True)
                seeds = range(number * options.visitors, (number + 1) * options.visitors)
                met.append(asyncio.run(evening(server, seeds, options.taps)))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
