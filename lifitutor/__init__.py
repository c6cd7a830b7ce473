"""A tutor and a judge for the 42 rules of a club's game.

The names below are the public ones, with `lifitutor.widgets` for notebooks. The rest may change.
"""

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
