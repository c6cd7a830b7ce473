"""What a tap on Next costs the server, in CPU time.

A visitor opens every lesson in turn and taps Next to its end, over a real websocket on loopback.
The server's own process clock is read between taps, so a tap includes the socket, compression,
Bokeh and Panel. The first visitor to a new server meets cold caches; the second meets them warm.
It is done without a club and with one. Exits 1 if any lesson's mean is over the target.
"""

import asyncio
import sys
from statistics import fmean, quantiles

from loopback import Json, Server, Visitor, serving

from lifitutor._game.rules import RULES

TARGET_MS = 10


async def every_lesson(server: Server, label: str) -> bool:
    visitor = Visitor()
    await visitor.arrive(server.host)
    clock = server.cpu_seconds()

    async def cost_of(tap: Json) -> float:
        """Whatever the server does after answering is charged to the next tap, so none is lost."""
        nonlocal clock
        await visitor.tap(tap)
        before, clock = clock, server.cpu_seconds()
        return 1000 * (clock - before)

    openings, lessons = [], {rule: list[float]() for rule in RULES}
    for rule, costs in lessons.items():
        openings.append(await cost_of({"do": "go", "address": f"?rule={rule}"}))
        while visitor.view["moves"]["next"]["possible"]:
            costs.append(await cost_of({"do": "next"}))
    visitor.leave()
    taps = [cost for costs in lessons.values() for cost in costs]
    worst = max(lessons, key=lambda rule: fmean(lessons[rule]))
    print(
        f"  {label}: {len(taps)} taps, mean {fmean(taps):.1f} ms;"
        f" worst lesson {fmean(lessons[worst]):.1f} ms (rule {worst});"
        f" 99% within {quantiles(taps, n=100)[-1]:.1f} ms, dearest {max(taps):.1f} ms,"
        f" {sum(cost > TARGET_MS for cost in taps)} over the target;"
        f" opening a lesson {fmean(openings):.1f} ms",
        flush=True,
    )
    return fmean(lessons[worst]) <= TARGET_MS


def main() -> None:
    met = []
    for with_club in (False, True):
        print(f"{'With' if with_club else 'Without'} a club (target {TARGET_MS} ms):")
        with serving(with_club=with_club) as server:
            met += [asyncio.run(every_lesson(server, label)) for label in ("first", "later")]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
