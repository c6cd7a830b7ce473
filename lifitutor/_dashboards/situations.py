"""Puts a scenario or a state on the bench, which holds only what can be written down."""

from functools import lru_cache

from lifitutor._club.model import Club
from lifitutor._dashboards.driver import readings_apart
from lifitutor._dashboards.likeness import parts_apart
from lifitutor._files.changing import changed
from lifitutor._files.documents import Document
from lifitutor._files.errors import InputError
from lifitutor._files.models import Translations
from lifitutor._game.cards import Card, Design
from lifitutor._game.setup import GameSet
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._judge.history import Lines
from lifitutor._judge.situation import BENCH, Situation, replay
from lifitutor._scenario.model import Scenario
from lifitutor._scenario.positions import position_spec
from lifitutor._scenario.runner import run_scenario
from lifitutor._scenario.schema import ScenarioSpec
from lifitutor._words import ExplainedError, Text


def situation_at(club: Club, state: State) -> Situation:
    """With no steps. Raises unless the game would go on from it as it would from the state."""
    if state.agenda:
        raise ExplainedError("lab-state-under-way")
    return _written(club, state, {}, Situation().spec)


def situation_playing(club: Club, scenario: Scenario) -> Situation:
    """Raises unless every step ends on the bench as it does in `run_scenario`."""
    played, situation = run_scenario(scenario), situation_of(club, scenario)
    on_the_bench = replay(club, situation).steps
    for number, step in enumerate(played, 1):
        if number > len(on_the_bench) or parts_apart(step.after, on_the_bench[number - 1].after):
            raise ExplainedError("lab-scenario-differs", step=number)
    return situation


@lru_cache(maxsize=32)
def situation_of(club: Club, scenario: Scenario) -> Situation:
    """From its parts and not its text, since a program may have changed them."""
    spec = changed(
        Situation().spec,
        title=_translations(scenario.title) if _is_titled(scenario) else None,
        story=_translations(scenario.story) if scenario.story else None,
        rules=scenario.rules,
        steps=tuple(step.spec for step in scenario.steps),
    )
    return _written(club, scenario.start, dict(scenario.designs), spec)


def _written(club: Club, start: State, designs: dict[str, Design], spec: ScenarioSpec) -> Situation:
    on_the_table = {card.id: _design_of(card) for side in Side for card in start.cards_of(side)}
    box = GameSet(start.setup, designs | on_the_table, club.box.decks)
    position = changed(position_spec(start), turn_number=start.turn_number)
    spec = changed(spec, position=position, readings=readings_apart(start.setup, club.box.setup))
    try:
        # Read back as a link would be, so that all that the bench can share has been checked.
        situation = Situation.read(club, Document(BENCH.name, Situation.of(club, spec, box).data))
    except InputError as error:
        raise ExplainedError("lab-state-impossible", cause=error.cause) from None
    Lines(situation).check(club)
    played = replay(club, situation)
    if played.faults:
        raise ExplainedError("lab-state-impossible", cause=played.faults[0])
    if parts := parts_apart(start, played.scenario.start):
        raise ExplainedError("lab-state-remembers", parts=", ".join(f"`{p}`" for p in parts))
    return situation


def _design_of(card: Card) -> Design:
    return Design(**{name: getattr(card, name) for name in Design.__struct_fields__})


def _is_titled(scenario: Scenario) -> bool:
    """One that is not goes by the name of its document."""
    return scenario.title.en not in ("scenario", BENCH.name)


def _translations(text: Text) -> Translations:
    return Translations(it=text.it, en=text.en)
