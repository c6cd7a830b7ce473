"""A tutor and a judge for the rules of a club's game.

The names below are the public ones, with `lifitutor.widgets` for notebooks. The rest may change.
Each is imported on first use, so that a command loads only what it needs.
"""

from typing import TYPE_CHECKING

__all__ = [
    "Basis",
    "Face",
    "InputError",
    "Outcome",
    "Phase",
    "Side",
    "State",
    "Suit",
    "Verdict",
    "actions",
    "attempt",
    "certainty_of",
    "default_answer",
    "describe",
    "legal_actions",
    "lesson",
    "load_scenario",
    "parse_scenario",
    "position_of",
    "run_scenario",
    "tell",
]

if TYPE_CHECKING:
    from lifitutor.engine import attempt, default_answer, legal_actions
    from lifitutor.files.errors import InputError
    from lifitutor.game import actions
    from lifitutor.game.abilities import Suit
    from lifitutor.game.events import Basis, Outcome, Verdict
    from lifitutor.game.lifi import Face
    from lifitutor.game.phases import Phase
    from lifitutor.game.sides import Side
    from lifitutor.game.state import State
    from lifitutor.scenario.certainty import certainty_of
    from lifitutor.scenario.lessons import lesson
    from lifitutor.scenario.loading import load_scenario, parse_scenario
    from lifitutor.scenario.narration import describe, tell
    from lifitutor.scenario.positions import position_of
    from lifitutor.scenario.runner import run_scenario
else:
    _HOMES = {
        "attempt": "engine",
        "default_answer": "engine",
        "legal_actions": "engine",
        "InputError": "files.errors",
        "actions": "game",
        "Suit": "game.abilities",
        "Basis": "game.events",
        "Outcome": "game.events",
        "Verdict": "game.events",
        "Face": "game.lifi",
        "Phase": "game.phases",
        "Side": "game.sides",
        "State": "game.state",
        "certainty_of": "scenario.certainty",
        "lesson": "scenario.lessons",
        "load_scenario": "scenario.loading",
        "parse_scenario": "scenario.loading",
        "describe": "scenario.narration",
        "tell": "scenario.narration",
        "position_of": "scenario.positions",
        "run_scenario": "scenario.runner",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(__import__(f"{__name__}.{_HOMES[name]}", fromlist=[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
