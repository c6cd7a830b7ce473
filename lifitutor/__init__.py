"""A tutor and a judge for the rules of a club's game.

These names are public, with `lifitutor.actions` and `lifitutor.widgets`: see docs/python.md.
Each is imported on first use, so that a command loads only what it needs.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lifitutor import actions as actions
    from lifitutor._engine import default_answer as default_answer
    from lifitutor._files.errors import InputError as InputError
    from lifitutor._game.abilities import Suit as Suit
    from lifitutor._game.cards import Card as Card
    from lifitutor._game.events import Event as Event
    from lifitutor._game.events import Outcome as Outcome
    from lifitutor._game.events import Ruling as Ruling
    from lifitutor._game.events import Verdict as Verdict
    from lifitutor._game.grounds import Basis as Basis
    from lifitutor._game.lifi import Face as Face
    from lifitutor._game.phases import Phase as Phase
    from lifitutor._game.sides import Side as Side
    from lifitutor._game.state import State as State
    from lifitutor._laboratory.edges import edges as edges
    from lifitutor._laboratory.games import simulate as simulate
    from lifitutor._laboratory.listings import assumptions as assumptions
    from lifitutor._laboratory.listings import cards as cards
    from lifitutor._laboratory.listings import readings as readings
    from lifitutor._laboratory.listings import rules as rules
    from lifitutor._laboratory.scenarios import load_scenario as load_scenario
    from lifitutor._laboratory.scenarios import parse_scenario as parse_scenario
    from lifitutor._laboratory.sweeping import sweep as sweep
    from lifitutor._scenario.certainty import Certainty as Certainty
    from lifitutor._scenario.certainty import certainty_of as certainty_of
    from lifitutor._scenario.lessons import lesson as lesson
    from lifitutor._scenario.model import PlayedStep as PlayedStep
    from lifitutor._scenario.model import Scenario as Scenario
    from lifitutor._scenario.narration import tell as tell
    from lifitutor._scenario.plain_actions import attempt as attempt
    from lifitutor._scenario.plain_actions import describe as describe
    from lifitutor._scenario.plain_actions import legal_actions as legal_actions
    from lifitutor._scenario.positions import position_of as position_of
    from lifitutor._scenario.runner import run_scenario as run_scenario
    from lifitutor._words import ExplainedError as ExplainedError
else:
    from importlib import import_module as _import

    _NAMES_IN = {
        "_engine": ["default_answer"],
        "_files.errors": ["InputError"],
        "_game.abilities": ["Suit"],
        "_game.cards": ["Card"],
        "_game.events": ["Event", "Outcome", "Ruling", "Verdict"],
        "_game.grounds": ["Basis"],
        "_game.lifi": ["Face"],
        "_game.phases": ["Phase"],
        "_game.sides": ["Side"],
        "_game.state": ["State"],
        "_laboratory.edges": ["edges"],
        "_laboratory.games": ["simulate"],
        "_laboratory.listings": ["assumptions", "cards", "readings", "rules"],
        "_laboratory.scenarios": ["load_scenario", "parse_scenario"],
        "_laboratory.sweeping": ["sweep"],
        "_scenario.certainty": ["Certainty", "certainty_of"],
        "_scenario.lessons": ["lesson"],
        "_scenario.model": ["PlayedStep", "Scenario"],
        "_scenario.narration": ["tell"],
        "_scenario.plain_actions": ["attempt", "describe", "legal_actions"],
        "_scenario.positions": ["position_of"],
        "_scenario.runner": ["run_scenario"],
        "_words": ["ExplainedError"],
    }
    _HOMES = {name: module for module, names in _NAMES_IN.items() for name in names}
    __all__ = ["actions", *_HOMES]

    def __getattr__(name: str) -> object:
        if name == "actions":
            return _import("lifitutor.actions")
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(_import(f"lifitutor.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted(__all__)
