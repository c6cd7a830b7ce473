"""Plays a goal from one of the learner's decisions to the next, and searches for the way on."""

from collections import deque
from functools import lru_cache

from msgspec import Struct

from lifitutor import actions as do
from lifitutor._engine import attempt, default_answer, possible_answers
from lifitutor._game.events import Verdict
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import AskBattleDice, AskToss, Window
from lifitutor._game.values import replace
from lifitutor._learn.goal_moves import WAIT, offered
from lifitutor._learn.goals import LEARNER, Goal, is_about
from lifitutor._scenario.expectations import drawers
from lifitutor._scenario.model import PlayedAttempt
from lifitutor._scenario.scripting import Script
from lifitutor.actions import Action

MOST_MOMENTS = 3000

Line = tuple[Action, ...]


class Moment(Struct, frozen=True):
    """A state, with how much of Blue's steps, Blue's answers and the guide has been used."""

    state: State
    steps: int = 0
    answers: int = 0
    guided: int = 0
    drawn: tuple[Side, ...] = ()

    def meets(self, goal: Goal) -> bool:
        return goal.is_met(self.state, self.drawn)


class Stretch(Struct, frozen=True):
    """All that happens between two of the learner's decisions."""

    attempts: tuple[PlayedAttempt, ...]
    end: Moment

    @property
    def refused(self) -> bool:
        own = [each for each in self.attempts[:1] if each.action.by is LEARNER]
        return any(each.verdict is Verdict.REFUSED for each in own)


class SearchTooLongError(Exception):
    """The goal leaves too many lines open to tell whether it can still be reached."""


def moves_at(goal: Goal, moment: Moment) -> list[Action]:
    state, guide = moment.state, goal.spec.guide
    if state.turn is not LEARNER and not state.question and moment.steps == len(goal.opponent):
        return []
    moves = offered(goal, state)
    if guide:
        remarks = guide[moment.guided :][:1]
        return [move for move in moves for remark in remarks if is_about(remark, move, state)]
    return moves


def opening(goal: Goal, start: State) -> Stretch:
    return _carried_on(goal, Stretch((), Moment(start)))


def played(goal: Goal, moment: Moment, move: Action) -> Stretch:
    stretch = Stretch((), replace(moment, guided=moment.guided + bool(goal.spec.guide)))
    if move == WAIT and moment.state.question is None:
        return _carried_on(goal, _opponents_step(goal, stretch))
    stretch = _with(goal, stretch, move, chosen=True)
    if stretch.refused:
        return replace(stretch, end=moment)
    stretch = _carried_on(goal, stretch)
    # Once an answer has done the job, nobody needs to be asked for another.
    if moment.state.question and isinstance(stretch.end.state.question, Window):
        rest = played(goal, stretch.end, WAIT)
        if rest.end.meets(goal):
            return Stretch(stretch.attempts + rest.attempts, rest.end)
    return stretch


def followed(goal: Goal, start: State, line: Line) -> tuple[Stretch, ...] | None:
    """The same line from another start; None if one of its moves is not on offer there."""
    stretches = [opening(goal, start)]
    for move in line:
        if stretches[-1].refused or move not in moves_at(goal, stretches[-1].end):
            return None
        stretches.append(played(goal, stretches[-1].end, move))
    return tuple(stretches)


@lru_cache(maxsize=4096)
def shortest_line(goal: Goal, start: Moment) -> Line | None:
    """The fewest moves that reach the goal, wasting no card if that can be; None if none do."""
    queue: deque[tuple[Moment, Line]] = deque([(start, ())])
    wasteful: deque[tuple[Moment, Line]] = deque()
    seen = {start}
    while queue or wasteful:
        moment, line = (queue or wasteful).popleft()
        if moment.meets(goal):
            return line
        for move in moves_at(goal, moment):
            stretch = played(goal, moment, move)
            if stretch.end not in seen:
                seen.add(stretch.end)
                burned = stretch.attempts[0].verdict is Verdict.BURNED
                (wasteful if burned else queue).append((stretch.end, (*line, move)))
        if len(seen) > MOST_MOMENTS:
            raise SearchTooLongError
    return None


def _with(goal: Goal, stretch: Stretch, action: Action, *, chosen: bool) -> Stretch:
    before = stretch.end.state
    outcome = attempt(before, action)
    made = PlayedAttempt(action, before, outcome.verdict, outcome.events, chosen)
    # Kept only where it counts, or lines that reach one table would be searched apart.
    drawn = stretch.end.drawn + drawers(outcome.events) if goal.spec.reach.draws else ()
    end = replace(stretch.end, state=outcome.state, drawn=drawn)
    return Stretch((*stretch.attempts, made), end)


def _opponents_step(goal: Goal, stretch: Stretch) -> Stretch:
    end = stretch.end
    action = Script(goal.opponent[end.steps], end.state, LEARNER.other).action()
    return _with(goal, replace(stretch, end=replace(end, steps=end.steps + 1)), action, chosen=True)


def _opponents_answer(goal: Goal, stretch: Stretch) -> Stretch | None:
    end = stretch.end
    window = end.state.question
    if end.answers == len(goal.answers) or not isinstance(window, Window):
        return None
    script = Script(goal.answers[end.answers], end.state, LEARNER.other)
    if script.deed_answered() is None:  # it is kept for the card that it names
        return None
    action = script.action()
    answered = _with(
        goal, replace(stretch, end=replace(end, answers=end.answers + 1)), action, chosen=True
    )
    return answered if answered.attempts[-1].verdict is Verdict.ALLOWED else None


def _carried_on(goal: Goal, stretch: Stretch) -> Stretch:
    """Blue, chance and whatever has one answer, until the learner has something to decide."""
    while not (state := stretch.end.state).over:
        if answered := _opponents_answer(goal, stretch):
            stretch = answered
            continue
        if goal.roll and isinstance(asked := state.question, AskBattleDice):
            stretch = _with(goal, stretch, do.RollDice(asked.by, goal.roll), chosen=True)
            continue
        moves, question = moves_at(goal, stretch.end), state.question
        forced = len(moves) == 1 and (question is not None or isinstance(moves[0], do.Throw))
        if moves and (goal.spec.guide or not forced):
            break
        if moves:
            stretch = _with(goal, stretch, moves[0], chosen=question is None)
        elif isinstance(question, AskToss):
            stretch = _with(
                goal, stretch, do.Toss(question.by, goal.spec.toss == "won"), chosen=True
            )
        elif question is not None:
            only = default_answer(state)
            stretch = _with(
                goal, stretch, only or next(possible_answers(state)), chosen=only is None
            )
        elif state.turn is not LEARNER and stretch.end.steps < len(goal.opponent):
            stretch = _opponents_step(goal, stretch)
        else:
            break
    return stretch
