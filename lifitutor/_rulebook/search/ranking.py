"""Scores every subject for a question, by kernel ridge regression on the examples.

Unlike a count of shared words, it learns which words tell two neighbouring rules apart. It is
fitted on first use, in one linear solve, so no stored model can fall behind the data.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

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
RIDGE = 0.1
# The regression pushes a rule's neighbours to zero. Their plain likeness keeps them as runners-up.
KINSHIP_WEIGHT = 0.5

Numbers = NDArray[np.float32]


class Ranker:
    def __init__(self, lessons: Sequence[tuple[Gist, Subject]]) -> None:
        self._size = len(lessons)
        self._subjects = list(dict.fromkeys(subject for _, subject in lessons))
        described = [_features(gist) for gist, _ in lessons]
        self._seen_in = Counter(feature for features in described for feature in features)
        holders: dict[str, dict[int, float]] = defaultdict(dict)
        for row, features in enumerate(described):
            for feature, weight in self._vector(features).items():
                holders[feature][row] = weight
        self._holders = {
            feature: (np.array(list(rows)), np.array(list(rows.values()), np.float32))
            for feature, rows in holders.items()
        }
        cosines = np.zeros((self._size, self._size), np.float32)
        for rows, weights in self._holders.values():
            if len(rows) > 1:
                cosines[rows[:, None], rows] += weights[:, None] * weights
        likeness = _likeness(cosines)
        np.fill_diagonal(likeness, 1 + RIDGE)
        columns = [self._subjects.index(subject) for _, subject in lessons]
        wanted = np.eye(len(self._subjects), dtype=np.float32)[columns]
        self._votes = np.linalg.solve(likeness, wanted)
        self._shares = wanted / wanted.sum(axis=0)

    def scores(self, gist: Gist) -> dict[Subject, float]:
        """Near 1 for a subject whose examples say just this, near 0 for one that has no bearing."""
        cosines = np.zeros(self._size, np.float32)
        for feature, weight in self._vector(_features(gist)).items():
            if feature in self._holders:
                rows, weights = self._holders[feature]
                cosines[rows] += weight * weights
        scores = _likeness(cosines) @ self._votes + KINSHIP_WEIGHT * (cosines @ self._shares)
        cued = subjects_cued(gist)
        return {
            subject: score + CUE_BONUS * (subject in cued)
            for subject, score in zip(self._subjects, scores.tolist(), strict=True)
        }

    def tables(self, unit: int) -> dict[str, Any]:
        """The fitted model as plain data, its fractions counted in parts of `unit`."""

        def whole(numbers: NDArray[Any]) -> Any:
            return np.rint(numbers * unit).astype(int).tolist()

        return {
            "unit": unit,
            "subjects": self._subjects,
            "columns": self._shares.argmax(axis=1).tolist(),
            "votes": whole(self._votes),
            "holders": {
                feature: [rows.tolist(), whole(weights)]
                for feature, (rows, weights) in self._holders.items()
            },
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


def _likeness(cosines: Numbers) -> Numbers:
    return cosines * (np.float32(1 - PAIRS_SHARE) + np.float32(PAIRS_SHARE) * cosines)
