"""The bundled example of a reading or an assumption, with the club's cards where they will do."""

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._files.game_set import starter_setup
from lifitutor._game.values import replace
from lifitutor._learn.recasting.casting import Casting
from lifitutor._learn.recasting.search import best_casting
from lifitutor._learn.recasting.stock import stock_of
from lifitutor._learn.recasting.template import template
from lifitutor._scenario.lessons import SCENARIOS
from lifitutor._scenario.model import PlayedStep, Scenario
from lifitutor._scenario.runner import replayed_under, run_scenario


class Recast(Struct, frozen=True):
    """It is `whole` if no card of ours is left in it."""

    scenario: Scenario
    whole: bool


def recast_example(club: Club, case: str) -> Recast | None:
    """`case` names a file under scenarios/. None if no card of the club's can stand in it."""
    ours = starter_setup()
    script = template(SCENARIOS / f"{case}.yaml", ours.game)

    def play(casting: Casting) -> list[PlayedStep]:
        """A reading's example must also go alike under the usual option."""
        steps = run_scenario(script.scenario(casting, ours))
        usual = replace(steps[-1].before.setup, readings=ours.readings)
        return [*steps, replayed_under(steps[-1], usual)[0]]

    casting = best_casting(script, replace(stock_of(club), board=None), play)
    if not casting.cards:
        return None
    return Recast(script.scenario(casting, ours), script.cards.keys() <= casting.stand_ins.keys())
