"""A lesson keeps its own table, and each of its steps is played again as the club plays."""

from functools import cache, lru_cache

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._game.events import Event
from lifitutor._game.values import replace
from lifitutor._scenario.lessons import lesson
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.results import same_result
from lifitutor._scenario.runner import replayed_under, run_scenario


class ClubStep(Struct, frozen=True):
    """Not `whole`: at the club it cannot be played as written, and `played` stops short."""

    script: PlayedStep
    played: PlayedStep
    whole: bool = True
    differs: bool = False

    @property
    def rulings_only_at_the_club(self) -> tuple[Event, ...]:
        scripted = [(event.key, event.args) for event in self.script.events]
        return tuple(e for e in self.played.events if e.ruling and (e.key, e.args) not in scripted)


@cache
def _script(rule: int) -> tuple[PlayedStep, ...]:
    return run_scenario(lesson(rule))


@lru_cache(maxsize=128)
def club_steps(club: Club, rule: int) -> tuple[ClubStep, ...]:
    return tuple(_at_the_club(club, step) for step in _script(rule))


def _at_the_club(club: Club, script: PlayedStep) -> ClubStep:
    own = script.before.setup
    setup = replace(club.teaching_box.setup, board=own.board)
    if setup == own:
        return ClubStep(script, script)
    played, fault = replayed_under(script, setup)
    return ClubStep(script, played, fault is None, bool(fault) or not same_result(script, played))
