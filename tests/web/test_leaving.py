import asyncio
from collections import Counter

from benchmarks.loopback import Visitor, serving

VISITORS = 100
OF_A_VISITOR = ("Visit", "Tutor", "Document", "ServerSession", "WSHandler")


async def come_and_go(server):
    """How many of a visitor's objects the server holds while all are there, and afterwards."""
    visitors = [Visitor() for _ in range(VISITORS)]
    for visitor in visitors:
        await visitor.arrive(server.host)
        await visitor.tap({"do": "go", "address": "?rule=14"})
    present = held_by(server)
    for visitor in visitors:
        visitor.leave()
    for _ in range(40):
        await asyncio.sleep(3)
        if not (left := held_by(server)):
            break
    return present, left


def held_by(server):
    census = Counter(server.census()) - Counter(Document=1)  # Bokeh's default one
    return {name: count for name, count in census.items() if name in OF_A_VISITOR}


# holoviz/panel#8189: the server keeps what departed visitors left.
def test_after_a_hundred_connected_visitors_leave_their_objects_are_gone():
    with serving(with_club=False) as server:
        present, left = asyncio.run(come_and_go(server))
    assert present == dict.fromkeys(OF_A_VISITOR, VISITORS)
    assert left == {}
