"""Every point that the text does not settle among a club's cards, each with its smallest case."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import permutations
from random import Random
from typing import Any

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._files.errors import hint, quoted
from lifitutor._game.cards import Design
from lifitutor._game.setup import GameSet
from lifitutor._judge.edges.cases import Case, Point, case_of, shrunk
from lifitutor._judge.edges.frequency import sample_of_play
from lifitutor._judge.edges.trial import Trial, is_spare
from lifitutor._judge.edges.trials import trials_in
from lifitutor._words import ExplainedError

MOST_PAIRS = 60 * 59

Mapper = Callable[[Callable[[Any], Any], Sequence[Any]], Iterable[Any]]  # as `map` is


class Edge(Struct, frozen=True, eq=False):
    """`alike` has the cards of each trial that has one of its `points`."""

    case: Case
    points: frozenset[Point]
    alike: tuple[tuple[str, ...], ...]
    per_game: float

    @property
    def is_a_loop(self) -> bool:
        return any(each.is_a_loop for each in self.points)


class Edges(Struct, frozen=True):
    """Of so many `pairs` of cards, so many were `tried`. The `unread` cards could not be."""

    found: list[Edge]
    cards: int
    pairs: int
    tried: int
    unread: list[str]
    games: int


class _Sighting(Struct, frozen=True):
    """What of a case is worth sending from one process to another."""

    trial: Trial
    points: frozenset[Point]
    size: tuple[int, ...]


def playable_cards(club: Club, only: Iterable[str] | None = None) -> list[Design]:
    cards = club.cards or club.box.designs
    for each in (ids := list(dict.fromkeys(cards if only is None else only))):
        if each not in cards:
            raise ExplainedError("file-unknown-card", card=quoted(each), hint=hint(each, cards))
    return [cards[each] for each in ids if cards[each].understood and not is_spare(cards[each])]


def find_edges(club: Club, only: Sequence[str] | None = None, mapped: Mapper = map) -> Edges:
    """Loops come first, and then what comes up most."""
    cards, box = [card.id for card in playable_cards(club, only)], club.box
    trials_in(box.setup)  # which refuses a board with no room, before any work is shared out
    pairs = list(permutations(cards, 2))
    tried = pairs if len(pairs) <= MOST_PAIRS else Random(0).sample(pairs, MOST_PAIRS)
    seen: dict[Point, list[_Sighting]] = {}
    for point, sighting in _sightings(box, cards, tried, mapped):
        seen.setdefault(point, []).append(sighting)
    plainest = [(point, min(each, key=lambda s: s.size).trial) for point, each in seen.items()]
    points_of: dict[Trial, list[Point]] = {}
    for point, trial in zip(seen, mapped(partial(_smallest, box), plainest), strict=True):
        points_of.setdefault(trial, []).append(point)
    sample, edges = sample_of_play(box), []
    for trial, points in points_of.items():
        case = _case(trial, box)
        alike = dict.fromkeys(each.trial.cards for point in points for each in seen[point])
        per_game = max(sample.per_game(case.events_of(p) or case.step.events) for p in points)
        edges.append(Edge(case, frozenset(points), tuple(alike), per_game))
    edges.sort(key=lambda each: (not each.is_a_loop, -each.per_game, -len(each.alike)))
    unread = [id for id, card in club.cards.items() if not card.understood and id in (only or [id])]
    return Edges(edges, len(cards), len(pairs), len(tried), unread, sample.games)


def _sightings(
    box: GameSet, cards: list[str], pairs: list[tuple[str, str]], mapped: Mapper
) -> Iterator[tuple[Point, _Sighting]]:
    """A point counts for two cards only if neither has it alone."""
    partners: dict[str, list[str]] = {card: [] for card in cards}
    for first, second in pairs:
        partners[first].append(second)
    found = list(mapped(partial(_tried, box), list(partners.items())))
    own = {
        card: {point for s in alone if not s.trial.destroys_with_a_spare for point in s.points}
        for card, (alone, _) in zip(cards, found, strict=True)
    }
    for alone, together in found:
        yield from ((point, each) for each in alone for point in sorted(each.points))
        for each in together:
            new = each.points.difference(*(own[card] for card in each.trial.cards))
            yield from ((point, each) for point in sorted(new))


def _tried(box: GameSet, task: tuple[str, list[str]]) -> tuple[list[_Sighting], list[_Sighting]]:
    """A card alone, and with its partners. What a move raises with no card there is left out."""
    trials, card, partners = trials_in(box.setup), box.designs[task[0]], task[1]
    together = (trial for each in partners for trial in trials.together(card, box.designs[each]))
    bare = filter(None, (case_of(each, box) for each in trials.with_no_card()))
    anyway = {case.trial.move: case.points for case in bare}

    def sightings(tried: Iterable[Trial]) -> Iterator[_Sighting]:
        for case in filter(None, (case_of(trial, box) for trial in tried)):
            own = case.points - anyway.get(case.trial.move, frozenset())
            if points := frozenset(point for point in own if point.is_open):
                yield _Sighting(case.trial, points, case.size)

    return list(sightings(trials.alone(card))), list(sightings(together))


def _smallest(box: GameSet, task: tuple[Point, Trial]) -> Trial:
    point, trial = task
    return shrunk(_case(trial, box), frozenset([point]), box).trial


def _case(trial: Trial, box: GameSet) -> Case:
    case = case_of(trial, box)
    assert case is not None  # it has been played before
    return case
