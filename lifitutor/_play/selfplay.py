"""Games between two players who choose at random among their legal actions."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from msgspec import Struct, field

from lifitutor._engine import attempt, legal_actions
from lifitutor._engine.core import make_legal
from lifitutor._game.events import Outcome, Ruling
from lifitutor._game.phases import THROW
from lifitutor._game.setup import GameSet
from lifitutor._game.state import State
from lifitutor._game.tasks import Window
from lifitutor._play.dealing import deal
from lifitutor._play.rolling import LEFT_TO_CHANCE, rolled
from lifitutor.actions import Action, Pass, Toss


class RandomPlayers:
    """Plays both sides, counting the choices made among two or more legal actions."""

    def __init__(self, chance: Random) -> None:
        self.chance = chance
        self.decisions = 0

    def play(
        self, state: State, make: Callable[[State, Action], Outcome] = attempt
    ) -> Iterator[tuple[State, Action, Outcome]]:
        while not state.over:
            action = self.choose(state)
            if type(action) in LEFT_TO_CHANCE:
                action = rolled(action, state, self.chance)
            outcome = make(state, action)
            yield state, action, outcome
            state = outcome.state

    def choose(self, state: State) -> Action:
        if state.agenda and type(window := state.agenda[0]) is Window:
            actions = legal_actions(state, window.by.other)
            if len(actions) > 1 and type(action := self._pick(actions)) is not Pass:
                return action
            actions = legal_actions(state, window.by)
            return self._pick(actions) if len(actions) > 1 else actions[0]
        if state.agenda:
            return self._pick(legal_actions(state))
        if state.phase is THROW:
            # The waiting player's one chance to act before anything is announced (rule 19).
            waiting = state.turn.other
            actions = legal_actions(state, waiting)
            if actions and type(action := self._pick([*actions, Pass(waiting)])) is not Pass:
                return action
        return self._pick(legal_actions(state, state.turn))

    def _pick(self, actions: list[Action]) -> Action:
        if len(actions) == 1 or type(actions[0]) is Toss:
            return actions[0]
        self.decisions += 1
        return self.chance.choice(actions)


class Tally(Struct):
    games: int = 0
    won: int = 0
    drawn: int = 0
    decisions: int = 0
    rules: Counter[int] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.won += other.won
        self.drawn += other.drawn
        self.decisions += other.decisions
        self.rules.update(other.rules)


def chance_for(seed: int, game: int) -> Random:
    """Each game has its own, so results do not depend on how games are shared among processes."""
    return Random(f"{seed}/{game}")


def play_game(game_set: GameSet, seed: int, game: int) -> Tally:
    players, tally = RandomPlayers(chance_for(seed, game)), Tally(games=1)
    cited: list[int] = []
    for _, _, outcome in players.play(deal(game_set, players.chance), make_legal):
        for event in outcome.events:
            if type(ground := event.ground) is Ruling and ground.rule:
                cited.append(ground.rule)
    tally.rules.update(cited)
    tally.won, tally.drawn = (1, 0) if outcome.state.winner else (0, 1)
    tally.decisions = players.decisions
    return tally
