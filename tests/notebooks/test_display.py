from types import SimpleNamespace

import pytest
from IPython.core.formatters import DisplayFormatter

from lifitutor import Side, actions, attempt, parse_scenario, run_scenario, tell
from lifitutor._game.values import replace
from lifitutor._widgets import display
from lifitutor._widgets.saving import WIDGET_VIEW, before_saving
from lifitutor.widgets import use_language

SCENARIO = parse_scenario("""
format: 1
position:
  red: {hand: [bolt], deck: [omen], lifi: {attack: 1}}
  blue: {hand: [shield], field: {ogre: 20}}
steps:
  - {play: bolt, target: ogre, then: [{by: blue, play: shield, target: ogre}]}
""")


@pytest.fixture
def shown(monkeypatch):
    """What IPython sends to a notebook for an object, in English."""
    shell = SimpleNamespace(display_formatter=DisplayFormatter())
    monkeypatch.setattr(display, "get_ipython", lambda: shell)
    display.register_formatters()
    use_language("en")
    yield lambda thing: shell.display_formatter.format(thing)[0]
    use_language("it")


def test_a_state_is_drawn_and_its_text_lists_the_cards(shown):
    bundle = shown(SCENARIO.start)
    assert set(bundle) == {WIDGET_VIEW, "text/plain"}
    assert "Blue — on the board: Ogre (square 20); in hand: Shield." in bundle["text/plain"]


@pytest.mark.parametrize(("winner", "word"), [(Side.BLUE, "Blue wins"), (None, "draw")])
def test_a_finished_game_says_how_it_ended(shown, winner, word):
    text = shown(replace(SCENARIO.start, over=True, winner=winner))["text/plain"]
    assert word.lower() in text.splitlines()[0].lower()


def test_an_outcome_is_drawn_and_its_text_gives_the_reason(shown):
    outcome = attempt(SCENARIO.start, actions.EndTurn(Side.BLUE))
    bundle = shown(outcome)
    assert WIDGET_VIEW in bundle
    assert tell(outcome.events[0], "en") in bundle["text/plain"]


def test_a_played_step_is_drawn_in_the_notebooks_language(shown):
    (step,) = run_scenario(SCENARIO)
    use_language("it")
    assert WIDGET_VIEW in shown(step)
    assert "[Regola 14]" in " ".join(shown(step)["text/plain"].split())


@pytest.mark.parametrize(
    ("metadata", "kept"), [({}, {"text/plain"}), ({"widgets": {}}, {"text/plain", WIDGET_VIEW})]
)
def test_a_drawing_is_saved_as_text_unless_its_state_is_saved_too(shown, metadata, kept):
    data = shown(SCENARIO.start)
    content = {"metadata": metadata, "cells": [{"outputs": [{"data": data}]}]}
    before_saving({"type": "notebook", "content": content}, path="mine.ipynb")
    assert set(data) == kept
