"""A lesson on as much of the club's cards and board as will do, with each of its steps played
again as the club plays."""

from functools import lru_cache

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._files.errors import InputError
from lifitutor._files.game_set import starter_setup
from lifitutor._game.events import Event
from lifitutor._game.game import Game
from lifitutor._game.setup import Setup
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._learn.club_game import goes_as_written, rolls, with_added_rules, with_roll
from lifitutor._learn.recasting.casting import Casting
from lifitutor._learn.recasting.search import best_casting
from lifitutor._learn.recasting.stock import Stock, stock_of
from lifitutor._learn.recasting.template import Template, template
from lifitutor._scenario.lessons import lesson_file
from lifitutor._scenario.model import Line, PlayedStep, Scenario
from lifitutor._scenario.runner import (
    play_as_far_as_possible,
    replayed_under,
    run_scenario,
    with_aims,
)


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


class ClubLesson(Struct, frozen=True):
    """Not `fits`: it tells of our hand limit."""

    script: Scenario
    steps: tuple[ClubStep, ...]
    fits: bool


def club_lesson(club: Club, rule: int) -> ClubLesson:
    return _recast(rule, club.teaching_box.setup, stock_of(club))


def club_steps(club: Club, rule: int) -> tuple[ClubStep, ...]:
    return club_lesson(club, rule).steps


@lru_cache(maxsize=256)
def _recast(rule: int, setup: Setup, stock: Stock) -> ClubLesson:
    script = template(lesson_file(rule), setup.game)

    def play(casting: Casting) -> list[PlayedStep]:
        steps = _lesson(script, casting, setup).steps
        at_the_club = [step.played for step in steps if step.played is not step.script]
        return [*(step.script for step in steps), *at_the_club]

    return _lesson(script, best_casting(script, stock, play), setup)


def _lesson(script: Template, casting: Casting, setup: Setup) -> ClubLesson:
    ours = starter_setup()
    if script.note.spare and script.fits:
        ours = ours.playing(Game(setup.game.hand_limit))
    scenario = script.scenario(casting, ours)
    steps = _at_the_club(scenario, replace(setup, board=scenario.start.setup.board))
    return ClubLesson(scenario, steps, script.fits)


def _at_the_club(scenario: Scenario, setup: Setup) -> tuple[ClubStep, ...]:
    written = run_scenario(scenario)
    if setup == scenario.start.setup:
        return tuple(ClubStep(step, step) for step in written)
    if setup.game == scenario.start.setup.game:
        return tuple(_compared(step, *replayed_under(step, setup)) for step in written)
    # Added rules and a victory count what has gone before, so the club's table is carried on for
    # as long as it is the script's.
    steps: list[ClubStep] = []
    for script in written:
        if not steps or steps[-1].differs:
            line = Line(state := with_added_rules(script.before, setup), ())
        step = _fought(script, state)
        line, state = Line(line.start, (*line.steps, step.played.step)), step.played.after
        played = replace(step.played, line=line, earlier=len(line.steps) - 1)
        steps.append(step if step.differs else replace(step, played=played))
    return tuple(steps)


def _fought(script: PlayedStep, before: State) -> ClubStep:
    """Where the club's battle takes dice, they fall as the story needs, if they can."""
    step = with_aims(script)
    ways = [with_roll(step, before, roll) for roll in rolls(before.setup) if step.verb == "attack"]
    tried = [_compared(script, *play_as_far_as_possible(way, before)) for way in ways or [step]]
    return min(tried, key=lambda each: (each.differs, not each.whole))


def _compared(script: PlayedStep, played: PlayedStep, fault: InputError | None) -> ClubStep:
    differs = bool(fault) or not goes_as_written(script, played)
    return ClubStep(script, played, fault is None, differs)
