"""A full room on loopback: how fast one server answers, what it costs, and what it gives back.

Each visitor is a light client that speaks Bokeh's protocol, and taps every two seconds.
Exits 1 if a target is missed.
"""

import argparse
import asyncio
import sys
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import median, quantiles
from time import perf_counter

from loopback import SECONDS_OF_PATIENCE, Json, Server, Visitor, parts_of, serving

from lifitutor._game.rules import RULES
from lifitutor._judge.cases import edge_cases

SECONDS_BETWEEN_TAPS = 2.0
TARGET_MS, TARGET_MB = 200, 500


def wishes(visitor: Visitor, chance: Random) -> Iterator[Json]:
    """Seven sittings in ten are a lesson, two are drills and one is at the bench."""
    while True:
        rule, session = chance.choice(RULES), chance.random()
        if session < 0.7:
            yield {"do": "go", "address": f"?rule={rule}"}
            for _ in range(10):
                before = visitor.view["address"]
                yield {"do": "next"}
                if visitor.view["address"] == before:
                    break
        elif session < 0.9:
            seed = chance.randrange(1, 1000)
            yield {"do": "go", "address": f"?page=drill&rule={rule}&seed={seed}"}
            for _ in range(3):
                yield {"do": "answer", "choice": chance.randrange(2)}
                yield {"do": "next"}
        else:
            yield {"do": "go", "address": f"?page=bench&case={chance.choice(edge_cases()).name}"}
            for _ in range(5):
                view = visitor.view
                menus = view["panel"] or [view["dock"], view["tools"]]
                offered = [each["key"] for each in parts_of(menus) if each.get("key")]
                choice = {"do": "choose", "key": chance.choice(offered or [""])}
                yield choice | {"lang": view["lang"]} if offered else {"do": "close"}


async def waits_of(visitor: Visitor, chance: Random, taps: int) -> list[float]:
    """A wait counts from when the tap was due, so a slow answer cannot hide those behind it."""
    due, waits = perf_counter() + chance.uniform(0, SECONDS_BETWEEN_TAPS), []
    for tap in islice(wishes(visitor, chance), taps):
        await asyncio.sleep(due - perf_counter())
        await visitor.tap(tap)
        waits.append(perf_counter() - due)
        due += SECONDS_BETWEEN_TAPS
    return waits


async def evening(server: Server, seeds: range, taps: int) -> bool:
    """Everybody arrives, taps and leaves. Says whether the targets were met."""
    visitors, idle = {seed: Visitor() for seed in seeds}, server.cpu_seconds()
    for visitor in visitors.values():
        await visitor.arrive(server.host)
    seated, peak = server.cpu_seconds(), server.megabytes()
    tapping = asyncio.gather(*(waits_of(visitors[seed], Random(seed), taps) for seed in seeds))
    while not tapping.done():
        await asyncio.wait([tapping], timeout=0.2)
        peak = max(peak, server.megabytes())
    waits = [1000 * wait for own in await tapping for wait in own]
    spent, present = server.cpu_seconds() - seated, server.census()["Visit"]
    for visitor in visitors.values():
        visitor.leave()
    for _ in range(SECONDS_OF_PATIENCE // 3):
        await asyncio.sleep(3)
        if "Visit" not in (census := server.census()):
            break
    slow, left = quantiles(waits, n=20)[-1], census.get("Visit", 0)
    print(
        f"  {len(waits)} answers: median {median(waits):.0f} ms, 95% within {slow:.0f} ms"
        f" (target {TARGET_MS}), slowest {max(waits):.0f} ms",
        f"  server CPU: {1000 * spent / len(waits):.1f} ms a tap,"
        f" {1000 * (seated - idle) / len(visitors):.0f} ms an arrival",
        f"  peak resident memory: {peak:.0f} MB (target {TARGET_MB})",
        f"  after leaving: {left} of {present} visits in memory, {sum(census.values())} objects,"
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
    options, met = parser.parse_args(), []
    edge_cases()
    with serving() as server:
        print(f"At rest: {sum(server.census().values())} objects, {server.megabytes():.0f} MB")
        for number in range(options.rounds):
            print(f"Round {number + 1}: {options.visitors} visitors", flush=True)
            seeds = range(number * options.visitors, (number + 1) * options.visitors)
            met.append(asyncio.run(evening(server, seeds, options.taps)))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
