"""One go at a goal: the moves so far, and how they stand."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._engine import attempt
from lifitutor._game.events import Ruling, Verdict
from lifitutor._game.grounds import Basis
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._learn.goal_moves import WAIT
from lifitutor._learn.goal_play import (
    Line,
    Moment,
    SearchTooLongError,
    Stretch,
    followed,
    moves_at,
    opening,
    played,
    shortest_line,
)
from lifitutor._learn.goals import LEARNER, Goal, is_about
from lifitutor._scenario.model import PlayedAttempt
from lifitutor._scenario.switching import consulted, under_other_readings
from lifitutor._words import Text
from lifitutor.actions import Action, Pass

Switch = tuple[str, str]
Picks = tuple[int, ...]


class Standing(Enum):
    OPEN = auto()
    DOOMED = auto()  # out of reach, but what was begun is played to its end
    REFUSED = auto()
    LOST = auto()
    WON = auto()


class Run(Struct, frozen=True, eq=False):
    """`switch` is the other reading that the line is being played under, if it needs one."""

    goal: Goal
    line: Line
    stretches: tuple[Stretch, ...]
    standing: Standing
    switch: Switch | None = None

    @property
    def moment(self) -> Moment:
        return self.stretches[-1].end

    @property
    def failed(self) -> bool:
        return self.standing in (Standing.REFUSED, Standing.LOST)

    def counts_as_a_miss(self, club: Club) -> bool:
        """Not a refusal that rests only on what we assumed, or on a reading the club replaced."""
        if self.standing is not Standing.REFUSED:
            return self.failed
        rulings = (event.ruling for event in self.stretches[-1].attempts[0].events)
        return any(ruling and _binds_the_club(club, ruling) for ruling in rulings)

    @property
    def on_course(self) -> bool:
        return self.standing in (Standing.OPEN, Standing.WON)

    @property
    def moves(self) -> list[Action]:
        going = self.standing in (Standing.OPEN, Standing.DOOMED)
        return moves_at(self.goal, self.moment) if going else []

    @property
    def way_on(self) -> Line:
        try:
            return shortest_line(self.goal, self.moment) or ()
        except SearchTooLongError:
            return ()


@lru_cache(maxsize=2048)
def run_of(goal: Goal, picks: Picks) -> Run:
    """Each pick counts among the moves then on offer. Raises `IndexError` if one is not there.

    A line that fails under our readings and works under another is played on under that one,
    unless that would take back a move that the learner has seen the opponent make.
    """
    if not picks:
        first = opening(goal, goal.scenario.start)
        return Run(goal, (), (first,), _standing(goal, first))
    before = run_of(goal, picks[:-1])
    move = before.moves[picks[-1]]
    stretch = played(goal, before.moment, move)
    line, stretches = (*before.line, move), (*before.stretches, stretch)
    run = Run(goal, line, stretches, _standing(goal, stretch), before.switch)
    if run.on_course or not before.on_course:
        return run
    seen = _opponents_moves(before.stretches)
    for other in _under_other_readings(goal, line):
        if other.on_course and _opponents_moves(other.stretches[:-1]) == seen:
            return other
    return run


def _opponents_moves(stretches: tuple[Stretch, ...]) -> list[Action]:
    made = (attempt.action for stretch in stretches for attempt in stretch.attempts)
    return [action for action in made if action.by is not LEARNER and type(action) is not Pass]


def open_readings(goal: Goal) -> Iterator[tuple[Switch, State]]:
    """The starting state under each other option of the readings that no premise fixes."""
    for reading, option, start in under_other_readings(goal.scenario.start):
        if reading not in goal.spec.fixed:
            yield (reading, option), start


def last_on_course(goal: Goal, picks: Picks) -> Picks:
    """The picks up to the move that went wrong."""
    while picks and not run_of(goal, picks).on_course:
        picks = picks[:-1]
    return picks


def winning_picks(goal: Goal) -> Picks:
    picks: Picks = ()
    for move in run_of(goal, ()).way_on:
        picks += (run_of(goal, picks).moves.index(move),)
    return picks


def losing_picks(goal: Goal) -> Picks:
    """The shortest line that ends in a refusal, or with the goal out of reach."""
    lines: list[Picks] = [()]
    for picks in lines:
        run = run_of(goal, picks)
        if run.failed:
            return picks
        lines += [(*picks, index) for index in range(len(run.moves))]
    raise LookupError(f"every line wins {goal.scenario.document.name}")


def remark_on(goal: Goal, picks: Picks) -> Text | None:
    """What the goal's file says of this wrong line. A pass may only let an earlier move stand."""
    run, fork = run_of(goal, picks), len(last_on_course(goal, picks))
    first = max(0, fork - (run.line[fork] == WAIT))
    for index in reversed(range(first, len(run.line))):
        for remark in goal.spec.wrong:
            if is_about(remark, run.line[index], run.stretches[index].end.state):
                return remark.say.text
    return None


def now_barred(goal: Goal, picks: Picks) -> PlayedAttempt | None:
    """After a wrong turn, the engine's answer to a move that the goal needed, if a rule bars it."""
    run, state = run_of(goal, picks), run_of(goal, picks).moment.state
    fork = run_of(goal, last_on_course(goal, picks))
    if state.turn is not fork.moment.state.turn:
        return None
    needed = [move for move in fork.way_on if move not in run.line[len(fork.line) :]]
    for move in needed[:1]:
        outcome = attempt(state, move)
        ruling = outcome.events[0].ruling if outcome.verdict is Verdict.REFUSED else None
        if ruling and ruling.basis is not Basis.ASSUMED:
            return PlayedAttempt(move, state, outcome.verdict, outcome.events, scripted=True)
    return None


def _binds_the_club(club: Club, ruling: Ruling) -> bool:
    overruled = ruling.about and club.own_words("reading", ruling.about)
    return ruling.basis is not Basis.ASSUMED and not (ruling.rule and overruled)


def _standing(goal: Goal, stretch: Stretch) -> Standing:
    if stretch.refused:
        return Standing.REFUSED
    if stretch.end.meets(goal):
        return Standing.WON
    try:
        if shortest_line(goal, stretch.end) is not None:
            return Standing.OPEN
    except SearchTooLongError:
        return Standing.OPEN if moves_at(goal, stretch.end) else Standing.LOST
    return Standing.DOOMED if stretch.end.state.question else Standing.LOST


def _under_other_readings(goal: Goal, line: Line) -> Iterator[Run]:
    def run_from(start: State) -> Run | None:
        stretches = followed(goal, start, line)
        return Run(goal, line, stretches, _standing(goal, stretches[-1])) if stretches else None

    bearing = consulted(run_from, goal.scenario.start)
    for switch, start in open_readings(goal):
        if switch[0] in bearing and (run := run_from(start)):
            yield replace(run, switch=switch)
