import math
from itertools import combinations, pairwise

import pytest

from lifitutor._app.game.shapes import Shape
from lifitutor._app.table.plan import COLUMNS, plan_of
from lifitutor._club.opening import no_club
from lifitutor._game.board import Board

SIZES = [4, 5, 9, 20, 21, 28, 29, 48, 77, 200]
SHAPES = [
    *(Shape("ring", size, is_opposed=size % 2 == 1) for size in SIZES),
    *(Shape("lanes", size, shared=n) for size in SIZES for n in {0, 1, size // 2, size - 2}),
]


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_every_square_has_room_of_its_own_and_no_road_runs_over_one(shape):
    plan = plan_of(no_club(), Board(shape.squares, routes=shape.routes))
    assert len(plan.spots) == shape.squares and plan.width <= COLUMNS
    assert all(
        0.5 <= x <= plan.width - 0.5 and 0.5 <= y <= plan.height - 0.5 for x, y in plan.spots
    )
    assert min(math.dist(*pair) for pair in combinations(plan.spots, 2)) >= 1
    for route in shape.routes:
        for ends in pairwise(plan.spots[square - 1] for square in route):
            detours = (
                sum(math.dist(spot, end) for end in ends) for spot in {*plan.spots} - {*ends}
            )
            assert min(detours) > math.dist(*ends) + 0.1


def test_a_plain_track_needs_no_plan():
    assert plan_of(no_club(), no_club().box.setup.board) is None
