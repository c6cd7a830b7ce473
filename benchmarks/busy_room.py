"""How long the other visitors wait while one does something heavy.

A real server on loopback seats 30 visitors, who tap as in `load`, each every two seconds.
Meanwhile a judge does one heavy thing, and only the taps that fall due during it, or within two
seconds after, are counted. Each thing is done three times, on a new server.
Exits 1 unless 95% of those are answered within 200 ms each time.
"""

import asyncio
import sqlite3
import sys
from base64 import b64encode
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from load import SECONDS_BETWEEN_TAPS, TARGET_MS, wishes
from loopback import Server, Visitor, parts_of, serving
from scaling_club import MANY, club_with_cards

VISITORS, ROUNDS = 30, 3

Job = Callable[[Server, Visitor, bytes], Awaitable[None]]


def long_list() -> bytes:
    with TemporaryDirectory() as folder:
        return (club_with_cards(Path(folder), MANY) / "carte.xlsx").read_bytes()


async def upload_and_adopt(server: Server, judge: Visitor, cards: bytes) -> None:
    await judge.tap({"do": "go", "address": "?page=import"})
    content = b64encode(cards).decode()
    await judge.tap({"do": "upload", "name": "carte.xlsx", "content": content})
    while judge.view["reading"]:
        await judge.tap({"do": "read_on"})
    await judge.tap({"do": "adopt"})
    assert judge.view["done"], judge.view["refusal"]


async def save_in_the_folder(server: Server, judge: Visitor, cards: bytes) -> None:
    (server.folder / "cards.xlsx").write_bytes(cards)
    while not judge.view.get("count", "").startswith(f"{MANY:,}"):
        await asyncio.sleep(0.5)
        await judge.tap({"do": "go", "address": "?page=cards"})


async def save_under_a_lock(server: Server, judge: Visitor, cards: bytes) -> None:
    await judge.tap({"do": "go", "address": "?page=bench&case=edge/annul-an-annul"})
    [key] = [each["key"] for each in parts_of(judge.view["dock"]) if each.get("symbol") == "club"]
    await judge.tap({"do": "choose", "key": key, "lang": "en"})
    with closing(sqlite3.connect(server.folder / "club.db", isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        for _ in range(2):
            await judge.tap({"do": "save", "title": "Frana"})
            assert "another program" in judge.view["notice"]


async def keep_tapping(visitor: Visitor, seed: int, waits: list[tuple[float, float]]) -> None:
    chance = Random(seed)
    due = perf_counter() + chance.uniform(0, SECONDS_BETWEEN_TAPS)
    for tap in wishes(visitor, chance):
        await asyncio.sleep(due - perf_counter())
        await visitor.tap(tap)
        waits.append((due, 1000 * (perf_counter() - due)))
        due += SECONDS_BETWEEN_TAPS


async def during(server: Server, job: Job, cards: bytes) -> tuple[float, list[float]]:
    """How long the job took, and the others' waits."""
    judge, *others = everybody = [Visitor() for _ in range(1 + VISITORS)]
    for visitor in everybody:
        await visitor.arrive(server.host)
    await judge.tap({"do": "sign", "phrase": server.passphrase})
    waits: list[tuple[float, float]] = []
    tapping = [asyncio.create_task(keep_tapping(each, n, waits)) for n, each in enumerate(others)]
    await asyncio.sleep(2 * SECONDS_BETWEEN_TAPS)
    began = perf_counter()
    await job(server, judge, cards)
    ended = perf_counter()
    # What follows a change, such as drawing every page again, is part of its cost.
    await asyncio.sleep(2 * SECONDS_BETWEEN_TAPS)
    for task in tapping:
        if not task.cancel():
            task.result()
    return ended - began, [wait for due, wait in waits if began <= due < ended + 2]


JOBS: dict[str, Job] = {
    "1,000 cards uploaded and adopted": upload_and_adopt,
    "1,000 cards saved in the folder": save_in_the_folder,
    "two saves while club.db is locked": save_under_a_lock,
}


def main() -> None:
    met, cards = [], long_list()
    for name, job in JOBS.items():
        took, waits = [], []
        for _ in range(ROUNDS):
            with serving() as server:
                seconds, own = asyncio.run(during(server, job, cards))
            took.append(seconds)
            waits += own
        slow = quantiles(waits, n=20)[-1]
        met.append(slow <= TARGET_MS)
        print(
            f"{name}: {median(took):.1f} s; {len(waits)} other taps, median {median(waits):.0f} ms,"
            f" 95% within {slow:.0f} ms (target {TARGET_MS}), slowest {max(waits):.0f} ms",
            flush=True,
        )
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
