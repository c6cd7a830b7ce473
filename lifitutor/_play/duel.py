"""A whole game between two players, each of whom is shown only their own view."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Protocol

from lifitutor._engine import attempt, legal_actions
from lifitutor._game.events import Outcome, Verdict
from lifitutor._game.phases import Phase
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Window
from lifitutor._play.face_down_traps import unmasked
from lifitutor._play.rolling import rolled
from lifitutor._play.sight import seen_by
from lifitutor.actions import Action, Pass, Throw


class Player(Protocol):
    def __call__(self, view: State, side: Side, /, *refused: Action) -> Action: ...


def random_player(chance: Random) -> Player:
    def choose(view: State, side: Side, *refused: Action) -> Action:
        waiting = view.question is None and side is not view.turn
        legal = [action for action in legal_actions(view, side) if action not in refused]
        return chance.choice(legal + [Pass(side)] * waiting)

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


def move_of(player: Player, state: State, side: Side) -> Action:
    """A cost or a condition can speak of hidden cards, so a view may be wrong about what is legal.
    A move that is refused for that is taken back, and the player chooses again; one who insists
    passes, or ends the turn."""
    view, refused = seen_by(state, side), list[Action]()
    while (action := player(view, side, *refused)) not in refused:
        if not state.is_attentive or isinstance(action, Pass | Throw):
            return action
        if attempt(state, unmasked(action, state)).verdict is not Verdict.REFUSED:
            return action
        refused.append(action)
    return (legal_actions(state, side) or [Pass(side)])[-1]


def duel(
    state: State, players: Mapping[Side, Player], chance: Random
) -> Iterator[tuple[State, Action, Outcome]]:
    while not state.over:
        for side in speakers(state):
            action = move_of(players[side], state, side)
            if not isinstance(action, Pass):
                break
        action = rolled(unmasked(action, state), state, chance)
        outcome = attempt(state, action)
        yield state, action, outcome
        state = outcome.state
