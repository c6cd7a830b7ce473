"""Teaches IPython to draw states, outcomes and played steps, which know nothing of notebooks."""

from typing import Any

from IPython.core.getipython import get_ipython

from lifitutor._app import Position
from lifitutor._dashboards.club import followed_at
from lifitutor._dashboards.language import language
from lifitutor._dashboards.texts import outcome_text, state_text, step_text
from lifitutor._game.events import Outcome
from lifitutor._game.state import State
from lifitutor._scenario.model import PlayedStep
from lifitutor._widgets.host import ScreenHost

Bundle = dict[str, Any]


def register_formatters() -> None:
    """Does nothing outside IPython."""
    shell: Any = get_ipython()
    if shell is not None:
        formatter = shell.display_formatter.mimebundle_formatter
        formatter.for_type(State, _draw_state)
        formatter.for_type(Outcome, _draw_outcome)
        formatter.for_type(PlayedStep, _draw_step)


def _draw_state(state: State) -> Bundle:
    return _bundle(Position(state), state_text(state, language()))


def _draw_outcome(outcome: Outcome) -> Bundle:
    return _bundle(Position.after(outcome), outcome_text(outcome, language()))


def _draw_step(played: PlayedStep) -> Bundle:
    position = Position(played.after, played.events, played.verdict)
    return _bundle(position, step_text(played, language()))


def _bundle(position: Position, text: str) -> Bundle:
    drawing = ScreenHost(position, language(), followed_at(None))._repr_mimebundle_()
    assert drawing is not None
    return {**drawing[0], "text/plain": text}
