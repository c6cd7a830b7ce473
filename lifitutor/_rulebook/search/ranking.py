"""Scores every subject for a question, by kernel ridge regression on the examples.

Unlike a count of shared words, it learns which words tell two neighbouring rules apart. It is
fitted on first use, in one linear solve, so no stored model can fall behind the data.
"""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import compress, pairwise
from operator import mul
from typing import Any

from lifitutor._rulebook.search.concepts import concepts
from lifitutor._rulebook.search.cues import subjects_cued
from lifitutor._rulebook.search.examples import Subject
from lifitutor._rulebook.search.understanding import Gist

# Chosen by cross-validation: see benchmarks/ask.py.
GAME_WEIGHT = 1.6
UNLISTED_WEIGHT = 0.45
IMPLIED_WEIGHT = 0.5
STEM_WEIGHT = 0.2
NEIGHBOURS_WEIGHT = 0.3
CUE_WEIGHT = 1.0
CUE_BONUS = 0.1
RARITY_POWER = 0.5
PAIRS_SHARE = 0.8  # of the likeness of two questions, how much comes from sharing pairs of features
# The regression pushes a rule's neighbours to zero. Their plain likeness keeps them as runners-up.
KINSHIP_WEIGHT = 0.5
UNIT = 10_000  # the model's numbers are rounded to four decimals


class Ranker:
    """Once fitted it is plain arrays, of whole parts of `UNIT`."""

    def __init__(self, lessons: Sequence[tuple[Gist, Subject]]) -> None:
        from lifitutor._rulebook.search.fitting import fitted_votes

        self._size = len(lessons)
        self._subjects = list(dict.fromkeys(subject for _, subject in lessons))
        self._columns = [self._subjects.index(subject) for _, subject in lessons]
        self._examples = Counter(self._columns)
        described = [_features(gist) for gist, _ in lessons]
        self._seen_in = Counter(feature for features in described for feature in features)
        holders: dict[str, dict[int, float]] = defaultdict(dict)
        for row, features in enumerate(described):
            for feature, weight in self._vector(features).items():
                holders[feature][row] = weight
        exact = [(list(rows), list(rows.values())) for rows in holders.values()]
        self._votes = [_whole(each) for each in fitted_votes(exact, self._columns, PAIRS_SHARE)]
        self._holders = {
            feature: (tuple(rows), tuple(_whole(rows.values())))
            for feature, rows in holders.items()
        }

    def scores(self, gist: Gist) -> dict[Subject, float]:
        """Near 1 for a subject whose examples say just this, near 0 for one that has no bearing."""
        cosines, kinship = [0.0] * self._size, [0.0] * len(self._subjects)
        for feature, weight in self._vector(_features(gist)).items():
            for row, held in zip(*self._holders.get(feature, ((), ())), strict=True):
                cosines[row] += weight * held / UNIT
        likeness = [each * (1 - PAIRS_SHARE + PAIRS_SHARE * each) for each in cosines if each]
        for column, cosine in zip(self._columns, cosines, strict=True):
            kinship[column] += cosine
        cued, is_alike = subjects_cued(gist), list(map(bool, cosines))
        return {
            subject: sum(map(mul, likeness, compress(votes, is_alike))) / UNIT
            + KINSHIP_WEIGHT * kinship[column] / self._examples[column]
            + CUE_BONUS * (subject in cued)
            for column, (subject, votes) in enumerate(zip(self._subjects, self._votes, strict=True))
        }

    def tables(self) -> dict[str, Any]:
        """The fitted model as plain data."""
        return {
            "unit": UNIT,
            "subjects": self._subjects,
            "columns": self._columns,
            "votes": list(zip(*self._votes, strict=True)),
            "holders": self._holders,
        }

    def _vector(self, features: dict[str, float]) -> dict[str, float]:
        weights = {
            feature: weight
            * math.log(1 + self._size / (1 + self._seen_in[feature])) ** RARITY_POWER
            for feature, weight in features.items()
        }
        length = math.hypot(*weights.values())
        return {feature: weight / length for feature, weight in weights.items()}


def _features(gist: Gist) -> dict[str, float]:
    return (
        {f"={stem}": STEM_WEIGHT for stem in gist.stems}
        | {f"{one} {next}": NEIGHBOURS_WEIGHT for one, next in pairwise(gist.senses)}
        | {sense: IMPLIED_WEIGHT * _weight(sense) for sense in gist.implied}
        | {sense: _weight(sense) for sense in gist.senses}
        | {f"cue:{subject}": CUE_WEIGHT for subject in sorted(subjects_cued(gist), key=str)}
    )


def _weight(sense: str) -> float:
    if sense in concepts().of_the_game:
        return GAME_WEIGHT
    return UNLISTED_WEIGHT if sense.startswith("~") else 1.0


def _whole(numbers: Iterable[float]) -> "array[int]":
    return array("i", [round(number * UNIT) for number in numbers])
