"""What is ruled of one card, and an example of an open point with a club's own cards."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import islice, permutations
from random import Random

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._game.cards import Design
from lifitutor._game.state import State
from lifitutor._judge.edges.cases import Case, Point, case_of, shrunk
from lifitutor._judge.edges.search import playable_cards
from lifitutor._judge.edges.trial import Trial, attempts, spare, start_of
from lifitutor._judge.edges.trials import trials_in
from lifitutor._scenario.switching import consulted
from lifitutor._words import ExplainedError

MOST_PARTNERS = 40  # of which no two do the same
_MOST_TRIED, _MOST_COMPARED = 60, 6  # trials, for one example


class CardRuling(Struct, frozen=True, eq=False):
    """The same is ruled with each of the `others`."""

    case: Case
    points: frozenset[Point]
    others: tuple[Design, ...]

    @property
    def is_settled(self) -> bool:
        return not any(each.is_open for each in self.case.points)


@lru_cache(maxsize=4)
def partners_at(club: Club) -> tuple[list[Design], bool]:
    """With whether they are only a sample."""
    by_meaning = {(card.kind, card.abilities): card for card in reversed(playable_cards(club))}
    cards = list(by_meaning.values())[::-1]
    is_a_sample = len(cards) > MOST_PARTNERS
    return Random(0).sample(cards, MOST_PARTNERS) if is_a_sample else cards, is_a_sample


@lru_cache(maxsize=32)
def rulings_on(club: Club, card: Design) -> list[CardRuling]:
    """Less what goes for any card of its suit, or for the other card whatever it meets."""
    trials, box = trials_in(club.box.setup), club.box
    usual = _points(_alone(club, spare(0, is_prophecy=card.is_prophecy)))
    usual |= _points(filter(None, (case_of(each, box) for each in trials.with_no_card())))
    met: dict[Point, list[tuple[Case, Design | None]]] = {}
    for case in (alone := _alone(club, card)):
        for point in sorted(case.points - usual):
            met.setdefault(point, []).append((case, None))
    for other in (each for each in partners_at(club)[0] if each.id != card.id):
        both = (*trials.together(card, other), *trials.together(other, card))
        for case in filter(None, (case_of(trial, box) for trial in both)):
            if new := case.points - usual - _points(alone):
                for point in sorted(new - _points(_alone(club, other))):
                    met.setdefault(point, []).append((case, other))
    points_of: dict[Case, list[Point]] = {}
    for point, cases in met.items():
        shown = next((case for case, _ in cases if case in points_of), None)
        shown = shown or min((case for case, _ in cases), key=lambda case: case.size)
        points_of.setdefault(shown, []).append(point)
    rulings = []
    for case, points in points_of.items():
        small = shrunk(case, frozenset(points), box)
        with_all = set.intersection(*({other for _, other in met[point]} for point in points))
        others = (each for each in partners_at(club)[0] if each in with_all)
        if card.id in small.trial.cards:
            others = (each for each in others if each.id not in small.trial.cards)
            rulings.append(CardRuling(small, frozenset(points), tuple(others)))
    return rulings


@lru_cache(maxsize=2 * MOST_PARTNERS)
def _alone(club: Club, card: Design) -> list[Case]:
    trials = trials_in(club.box.setup).alone(card)
    return list(filter(None, (case_of(trial, club.box) for trial in trials)))


def _points(cases: Iterable[Case]) -> set[Point]:
    return {point for case in cases for point in case.points}


@lru_cache(maxsize=128)
def example_of(club: Club, about: str) -> Case | None:
    """A plain case that leaves that reading or assumption open, if the club's cards have one."""
    near = (trial for trial, touched in _touching(club) if about in touched)
    cases = filter(None, (case_of(trial, club.box) for trial in islice(near, _MOST_TRIED)))
    showing = list(islice((each for each in cases if _about(each, about)), _MOST_COMPARED))
    if not showing:
        return None
    plainest = min(showing, key=lambda case: case.size)
    small = shrunk(plainest, _about(plainest, about), club.box)
    return small if small.trial.cards else plainest


def _about(case: Case, about: str) -> frozenset[Point]:
    return frozenset(each for each in case.points if each.is_open and each.about == about)


@lru_cache(maxsize=1)
def _touching(club: Club) -> list[tuple[Trial, set[str]]]:
    """Each trial, with what the engine cites or looks at in it. The first of those that go the
    same way stands for all."""
    found: dict[tuple[str, ...], tuple[Trial, set[str]]] = {}
    for trial in _every_trial(club):
        if start := start_of(trial, club.box):
            keys, cited = list[str](), set[str]()
            switches = consulted(partial(_note, trial, keys, cited), start)
            found.setdefault((*keys, *switches), (trial, cited.union(switches)))
    return list(found.values())


def _note(trial: Trial, keys: list[str], cited: set[str], start: State) -> None:
    for _, events in attempts(trial, start):
        keys += (event.key for event in events)
        cited.update(event.ground.about for event in events if event.ground.about)


def _every_trial(club: Club) -> Iterator[Trial]:
    try:
        trials, (cards, _) = trials_in(club.box.setup), partners_at(club)
    except ExplainedError:  # a board with no room
        return
    yield from (trial for card in cards for trial in trials.alone(card))
    yield from (trial for pair in permutations(cards, 2) for trial in trials.together(*pair))
