"""The one linear solve of the search's regression. Apart, since the pocket app has no numpy."""

from collections.abc import Iterable, Sequence

import numpy as np

RIDGE = 0.1


def fitted_votes(
    holders: Iterable[tuple[Sequence[int], Sequence[float]]],
    columns: Sequence[int],
    pairs_share: float,
) -> list[list[float]]:
    """For each subject, what each example's likeness counts towards it. `holders` gives, for each
    feature, its examples and its weight in them; `columns` gives each example's subject."""
    cosines = np.zeros((len(columns), len(columns)), np.float32)
    for examples, values in holders:
        if len(examples) > 1:
            rows, weights = np.array(examples), np.array(values, np.float32)
            cosines[rows[:, None], rows] += weights[:, None] * weights
    likeness = cosines * (np.float32(1 - pairs_share) + np.float32(pairs_share) * cosines)
    np.fill_diagonal(likeness, 1 + RIDGE)
    wanted = np.eye(max(columns) + 1, dtype=np.float32)[list(columns)]
    votes: list[list[float]] = np.linalg.solve(likeness, wanted).T.tolist()
    return votes
