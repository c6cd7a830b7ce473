"""Something that the judge is about to try, in the keys of a scenario's step or entry."""

from msgspec import Struct

from lifitutor._app.bench.desk import Desk
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._judge import moves
from lifitutor._judge.situation import Data, Situation, replay
from lifitutor._words import ExplainedError

# A moment is one of these, or else the index of an opening in the last step.
NEW_ACTION, CHOICE = -1, -2


class Attempt(Struct, frozen=True):
    by: Side
    moment: int
    verb: str
    keys: Data = {}

    def having(self, key: str, value: object) -> "Attempt":
        keys = {name: held for name, held in (self.keys | {key: value}).items() if held}
        return replace(self, keys=keys)

    def state_in(self, desk: Desk) -> State:
        openings = moves.openings(desk.played)
        return (
            openings[self.moment].state if 0 <= self.moment < len(openings) else desk.played.state
        )

    def added_to(self, desk: Desk) -> Situation:
        played, situation = desk.played, desk.situation
        active = played.state.turn if self.moment == NEW_ACTION else played.steps[-1].before.turn
        line = self.keys if self.by is active else {"by": self.by.value, **self.keys}
        if self.moment == NEW_ACTION:
            return moves.with_step(desk.club, situation, line)
        if self.moment == CHOICE:
            return moves.with_choice(desk.club, situation, line)
        openings = moves.openings(played)
        if self.moment >= len(openings):
            raise ExplainedError("bench-not-at-this-moment")
        return moves.with_answer(desk.club, situation, openings[self.moment], line)

    def made(self, desk: Desk) -> Desk:
        situation = self.added_to(desk)
        if self.moment != CHOICE and replay(desk.club, situation).dropped:
            raise ExplainedError("bench-not-at-this-moment")
        return desk.moved(situation)
