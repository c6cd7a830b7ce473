"""A whole game between two players, each of whom is shown only their own view."""

from collections.abc import Callable, Iterator, Mapping
from random import Random

from lifitutor._engine import attempt, legal_actions
from lifitutor._game.events import Outcome
from lifitutor._game.phases import Phase
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Window
from lifitutor._play.rolling import rolled
from lifitutor._play.sight import seen_by
from lifitutor.actions import Action, Pass

Player = Callable[[State, Side], Action]


def random_player(chance: Random) -> Player:
    def choose(view: State, side: Side) -> Action:
        waiting = view.question is None and side is not view.turn
        return chance.choice(legal_actions(view, side) + [Pass(side)] * waiting)

    return choose


def speakers(state: State) -> tuple[Side, ...]:
    """Who is asked now, in order. Each but the last may pass the word to the next."""
    question = state.question
    if isinstance(question, Window):
        return (question.by.other, question.by)
    if question is not None:
        return (question.by,)
    # The waiting player's one chance to act before anything is announced (rule 19).
    return (state.turn.other, state.turn) if state.phase is Phase.THROW else (state.turn,)


def duel(
    state: State, players: Mapping[Side, Player], chance: Random
) -> Iterator[tuple[State, Action, Outcome]]:
    while not state.over:
        for side in speakers(state):
            action = players[side](seen_by(state, side), side)
            if not isinstance(action, Pass):
                break
        action = rolled(action, state.setup.dice, chance)
        outcome = attempt(state, action)
        yield state, action, outcome
        state = outcome.state
