"""Random disputes as scenario files: a table from a random game, and a few steps from there."""

from random import Random

from lifitutor import Side, actions, parse_scenario, position_of
from lifitutor._engine import attempt
from lifitutor._files.board import board_spec
from lifitutor._files.cards import card_spec
from lifitutor._files.switches import SWITCHES, option_in_use
from lifitutor._files.yaml_text import as_yaml
from lifitutor._play.rolling import rolled
from lifitutor._play.selfplay import RandomPlayers
from lifitutor._scenario.writing import entry_for
from lifitutor._words import ExplainedError
from tests.random_play.games import attempts
from tests.random_play.wild_actions import wild_action


def disputes(seed, most_steps=3):
    """Some may not be playable as written: a wild attempt can be one that no file can say."""
    chance = Random(seed)
    for state, _, _ in attempts(seed):
        if state.question is None and chance.random() < 0.1:
            data = _table(state, usual=chance.random() < 0.5)
            try:
                start = parse_scenario(as_yaml(data)).start
            except ExplainedError:
                continue
            yield as_yaml(data | {"steps": _steps(start, chance, chance.randint(1, most_steps))})


def _table(state, usual):
    cards = [card for side in Side for card in state.cards_of(side)]
    return {
        "readings": {} if usual else {s: option_in_use(state.setup, s) for s in SWITCHES},
        "board": board_spec(state.setup.board).written(),
        "cards": {card.id: card_spec(card).written() for card in cards},
        "position": position_of(state),
        "steps": [],
    }


def _steps(state, chance, count):
    players, steps = RandomPlayers(chance), []
    while not state.over and (state.question or len(steps) < count):
        question = state.question
        action = rolled(players.choose(state), state, chance)
        if not question and chance.random() < 0.4:
            action = wild_action(state, chance)
        if not question:
            active = state.turn
            steps.append(entry_for(action, state, active).written())
        elif getattr(question, "deed", None) not in state.announced or question.deed.sort != "lifo":
            steps[-1].setdefault("then", []).append(entry_for(action, state, active).written())
        elif isinstance(action, actions.Activate):
            steps[-1].setdefault("then", []).append(
                entry_for(action, state, active).written() | {"against": "lifo"}
            )
        else:
            action = actions.Pass(question.by)
        state = attempt(state, action).state
    return steps
