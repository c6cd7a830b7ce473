"""What the engine makes of a trial, and the smallest trial that still shows a point."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._files.documents import Document
from lifitutor._game.events import Event
from lifitutor._game.grounds import Basis
from lifitutor._game.setup import GameSet
from lifitutor._game.values import replace
from lifitutor._judge.edges.trial import Data, Piece, Trial, box_for, is_spare, played
from lifitutor._judge.history import Lines
from lifitutor._judge.situation import Situation
from lifitutor._scenario.certainty import Certainty, bearing_on_the_step, certainty_of
from lifitutor._scenario.effort import TooMuchWorkError, limited
from lifitutor._scenario.model import PlayedStep

_EFFORT = 400_000  # of one trial with its replays


class Point(Struct, frozen=True, order=True):
    """A rule, a reading or an assumption, as it bears on one sort of event. Trials that have the
    same point are alike. A reading that is cited by no event goes by the sort of `move`."""

    basis: Basis
    about: str
    event: str = ""
    move: str = ""

    @property
    def is_open(self) -> bool:
        return self.basis in (Basis.READING, Basis.ASSUMED)

    @property
    def is_a_loop(self) -> bool:
        return self.about == "loops"


class Case(Struct, frozen=True, eq=False):
    trial: Trial
    data: Data
    step: PlayedStep
    certainty: Certainty
    points: frozenset[Point]

    @property
    def size(self) -> tuple[int, ...]:
        """To pick the plainest."""
        doubts = sum(each.is_open for each in self.points)
        trial = self.trial
        return doubts, trial.destroys_with_a_spare, len(trial.cards), len(self.step.events)

    def events_of(self, point: Point) -> list[Event]:
        alike = [each for each in self.step.events if each.key == point.event]
        return [each for each in alike if not point.is_open or each.ground.about == point.about]

    def on_the_bench(self, club: Club) -> Lines:
        box = box_for(self.trial, club.box)
        return Lines(Situation.read(club, Document("edge", self.data), box))


def case_of(trial: Trial, box: GameSet) -> Case | None:
    try:
        with limited(_EFFORT):
            if (found := played(trial, box)) is None:
                return None
            data, step = found
            certainty = certainty_of(step)
    except TooMuchWorkError:
        return None
    return Case(trial, data, step, certainty, frozenset(_points(step, certainty)))


def _points(step: PlayedStep, certainty: Certainty) -> Iterator[Point]:
    doubts, _ = bearing_on_the_step(step, certainty)
    move = type(step.moves[0].action).__name__
    for basis, open_ones in ((Basis.READING, doubts.readings), (Basis.ASSUMED, doubts.assumptions)):
        for about in open_ones:
            citing = (event.key for event in step.events if event.ground.about == about)
            yield from [Point(basis, about, key) for key in citing] or [
                Point(basis, about, "", move)
            ]
    for event in step.events:
        if event.ruling and event.ruling.rule and event.ruling.about not in doubts.readings:
            yield Point(Basis.WRITTEN, str(event.ruling.rule), event.key)


def shrunk(case: Case, points: frozenset[Point], box: GameSet) -> Case:
    """Until no card can be taken off its table without losing one of the `points`, or raising a
    new doubt. The spares go first, and as many at once as will."""
    pieces = sorted(case.trial.pieces, key=_zone)
    spares = [each for each in pieces if is_spare(each.card)]
    batches = [spares, *(list(batch) for _, batch in groupby(spares, _zone))]
    for batch in [*batches, *([each] for each in pieces)]:
        trial = case.trial
        kept = tuple(each for each in trial.pieces if each not in batch or each.card in trial.named)
        if len(kept) < len(trial.pieces) and (smaller := case_of(replace(trial, pieces=kept), box)):
            is_the_same = points <= smaller.points and _verdicts(smaller) == _verdicts(case)
            if is_the_same and not any(each.is_open for each in smaller.points - case.points):
                case = smaller
    return case


def _zone(piece: Piece) -> str:
    return piece.zone


def _verdicts(case: Case) -> tuple[object, bool]:
    return case.step.verdict, any(each.failed for each in case.step.moves)
