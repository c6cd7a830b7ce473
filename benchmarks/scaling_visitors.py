"""Ten visitors against a hundred: the server's CPU time, and its memory above idle.

Each crowd gets a new server, with a club. Its visitors arrive over real websockets on loopback,
and take turns at the taps of `load.py`, with no pause. The hundred are the same ten, ten times
over, and a rehearsal by those ten fills the caches before idle is read: otherwise the small crowd
would pay for them, and flatter the ratio. The rehearsers stay, so no freed memory is reused.
Exits 1 if a ratio is over the limit.
"""

import asyncio
import sys
from random import Random

from load import wishes
from loopback import Server, Visitor, serving

FEW, MANY, TAPS = 10, 100, 20
LIMIT = 12  # about ten


async def crowd(server: Server, size: int) -> list[Visitor]:
    visitors = [Visitor() for _ in range(size)]
    for visitor in visitors:
        await visitor.arrive(server.host)
    plans = [wishes(visitor, Random(number % FEW)) for number, visitor in enumerate(visitors)]
    for _ in range(TAPS):
        for visitor, plan in zip(visitors, plans, strict=True):
            await visitor.tap(next(plan))
    return visitors


async def cost_of(server: Server, size: int) -> tuple[float, float]:
    rehearsers = await crowd(server, FEW)
    idle_megabytes, idle_seconds = server.megabytes(), server.cpu_seconds()
    visitors = await crowd(server, size)
    seconds, megabytes = server.cpu_seconds() - idle_seconds, server.megabytes() - idle_megabytes
    for visitor in rehearsers + visitors:
        visitor.leave()
    print(f"{size} visitors: {seconds:.2f} s of CPU, {megabytes:.1f} MB above {idle_megabytes:.0f}")
    return seconds, megabytes


def main() -> None:
    costs = []
    for size in (FEW, MANY):
        with serving() as server:
            costs.append(asyncio.run(cost_of(server, size)))
    time, memory = (many / few for few, many in zip(*costs, strict=True))
    print(f"{MANY // FEW} times the visitors: {time:.1f} times the CPU, {memory:.1f} the memory")
    sys.exit(max(time, memory) > LIMIT)


if __name__ == "__main__":
    main()
