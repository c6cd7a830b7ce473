"""Something that the judge is about to try, in the keys of a scenario's step or entry."""

from msgspec import Struct

from lifitutor._app.bench.desk import Desk
from lifitutor._files.changing import changed
from lifitutor._files.models import keys_of
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._judge import moves
from lifitutor._judge.situation import Situation, replay
from lifitutor._scenario.schema import NO_MOVE, MoveSpec
from lifitutor._words import ExplainedError

# A moment is one of these, or else the index of an opening in the last step.
NEW_ACTION, CHOICE = -1, -2

_FIELD_NAMES = {key: name for name, key in keys_of(MoveSpec).items()}


class Attempt(Struct, frozen=True):
    by: Side
    moment: int
    verb: str
    move: MoveSpec = NO_MOVE

    def value_of(self, key: str) -> object:
        return self.move.stated().get(key)

    def listed(self, key: str) -> tuple[object, ...]:
        return values if isinstance(values := self.value_of(key), tuple) else ()

    def having(self, key: str, value: object) -> "Attempt":
        """An empty value takes the key away."""
        name = _FIELD_NAMES[key]
        value = value or getattr(NO_MOVE, name)
        return replace(self, move=self.move.model_copy(update={name: value}))

    def state_in(self, desk: Desk) -> State:
        openings = moves.openings(desk.played)
        return (
            openings[self.moment].state if 0 <= self.moment < len(openings) else desk.played.state
        )

    def added_to(self, desk: Desk) -> Situation:
        played, situation = desk.played, desk.situation
        active = played.state.turn if self.moment == NEW_ACTION else played.steps[-1].before.turn
        move = self.move if self.by is active else changed(self.move, by=self.by)
        if self.moment == NEW_ACTION:
            return moves.with_step(desk.club, situation, move)
        if self.moment == CHOICE:
            return moves.with_choice(desk.club, situation, move)
        openings = moves.openings(played)
        if self.moment >= len(openings):
            raise ExplainedError("bench-not-at-this-moment")
        return moves.with_answer(desk.club, situation, openings[self.moment], move)

    def made(self, desk: Desk) -> Desk:
        situation = self.added_to(desk)
        if self.moment != CHOICE and replay(desk.club, situation).dropped:
            raise ExplainedError("bench-not-at-this-moment")
        return desk.moved(situation)
