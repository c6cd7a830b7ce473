"""The readings and assumptions that a ruling rests on, each as its sort and its id."""

from collections.abc import Collection, Iterable

from lifitutor._game.events import Event
from lifitutor._game.house_rules import HOUSE_RULES
from lifitutor._game.values import replace
from lifitutor._scenario.certainty import Certainty

Points = Collection[tuple[str, str]]


def points_cited(events: Iterable[Event]) -> set[tuple[str, str]]:
    grounds = (event.ground for event in events)
    return {("reading" if g.rule else "assumption", g.about) for g in grounds if g.about}


def points_in_doubt(certainty: Certainty) -> set[tuple[str, str]]:
    readings = {("reading", about) for about in certainty.depends_on}
    return readings | {("assumption", about) for about in certainty.assumes}


def point_of(switch: str) -> tuple[str, str]:
    house_rule = HOUSE_RULES.get(switch)
    return ("assumption", house_rule.assumption) if house_rule else ("reading", switch)


def apart_from(certainty: Certainty, points: Points) -> Certainty:
    """The doubts that are left once these points are answered."""
    return replace(
        certainty,
        alternatives=tuple(
            each
            for each in certainty.alternatives
            if any(point_of(switch) not in points for switch in each.switches)
        ),
        assumptions=tuple(a for a in certainty.assumptions if ("assumption", a) not in points),
        earlier=tuple(each for each in certainty.earlier if point_of(each.switch) not in points),
    )
