"""A learner at a goal: the moves made, the hints taken and the card that is picked up."""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from lifitutor import actions as do
from lifitutor._app.common.address import Address, number_in
from lifitutor._app.table.picker import cards_in
from lifitutor._club.model import Club
from lifitutor._game.cards import Card
from lifitutor._game.values import replace
from lifitutor._learn.club_goals import goal_conflict
from lifitutor._learn.goal_runs import Picks, Run, Standing, run_of
from lifitutor._learn.goals import Goal
from lifitutor._words import ExplainedError
from lifitutor.actions import Action

_LINE = re.compile(r"[0-9]{1,3}(\.[0-9]{1,3}){0,49}")


class Session(Struct, frozen=True):
    """After the file's own hints comes one more, which points at the next move."""

    goal: Goal
    picks: Picks = ()
    hints: int = 0
    held: Card | None = None

    @classmethod
    def at(cls, club: Club, goal: Goal, address: Address) -> "Session":
        hints = number_in(address, "hints", range(len(goal.spec.hints) + 2))
        if "line" not in address or goal_conflict(club, goal):
            return cls(goal, hints=hints)
        with suppress(IndexError):
            if _LINE.fullmatch(address["line"]):
                picks = tuple(map(int, address["line"].split(".")))
                run_of(goal, picks)
                return cls(goal, picks, hints)
        raise ExplainedError("goal-bad-line")

    def following(self, goal: Goal) -> "Session":
        """A decision of the club makes a new goal, on which the moves so far may mean nothing."""
        return self if self.goal is goal else Session(goal)

    def address(self) -> dict[str, str | int]:
        parts: dict[str, str | int] = {"line": ".".join(map(str, self.picks)), "hints": self.hints}
        return {name: value for name, value in parts.items() if value}

    @property
    def run(self) -> Run:
        return run_of(self.goal, self.picks)

    @property
    def is_shown_the_move(self) -> bool:
        return self.hints > len(self.goal.spec.hints)

    def answer_since(self, club: Club, before: "Session") -> bool | None:
        """Whether the tap that led here from `before` was right. None if it was no answer."""
        if len(self.picks) <= len(before.picks):
            return None
        if self.run.standing is Standing.WON:
            return True
        return False if self.run.counts_as_a_miss(club) else None

    def moved(self, index: int) -> "Session":
        return Session(self.goal, (*self.picks, index), self.hints)

    def after_each_move(self) -> Iterator["Session"]:
        return map(self.moved, range(len(self.run.moves)))

    def picking(self, card: Card | None) -> "Session":
        state = self.run.moment.state
        if card is None or card == self.held:
            return replace(self, held=None)
        # A first tap only picks a card up, so that reading one costs nothing.
        if self.held or self.goal.spec.guide:
            named = {card, self.held or card}
            fitting = [i for i, move in enumerate(self.run.moves) if named <= set(cards_in(move))]
            if len(fitting) == 1 or (fitting and self.goal.spec.guide):
                return self.moved(fitting[0])
        square = state.square_of(card)
        return (self.picking_square(square) if square else None) or replace(self, held=card)

    def picking_square(self, square: int) -> "Session | None":
        for index, move in enumerate(self.run.moves):
            wanted = isinstance(move, do.ChooseSquare) or self.held in cards_in(move)
            if wanted and self._square_of(move) == square:
                return self.moved(index)
        return None

    def _square_of(self, move: Action) -> int | None:
        state = self.run.moment.state
        if isinstance(move, do.Summon):
            return move.square or state.setup.board.first_square(move.by)
        if isinstance(move, do.Move) and (origin := state.square_of(move.card)):
            return state.setup.board.ahead(move.by, origin, sum(move.dice))
        return move.square if isinstance(move, do.Activate | do.ChooseSquare) else None
