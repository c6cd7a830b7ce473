"""Fits the model that ranks the parses of a typed dispute, and writes its weights.

    uv run python benchmarks/train_disputes.py

Run it after a change to the lexicons or to `forms.txt`. The tuning disputes are labelled with an
answer and rules, not with a parse. Where the cues' parse gives that answer, it is the label; else
any parse is that gives the answer by one of those rules. It takes about two minutes.
"""

from collections import Counter

import numpy as np
from disputes import TUNING, Labelled, labelled_in
from numpy.typing import NDArray

from lifitutor._club.opening import no_club
from lifitutor._game.values import replace
from lifitutor._judge.disputes.forms import FORMS
from lifitutor._judge.disputes.reading.cued import cued_in
from lifitutor._judge.disputes.reading.cues import sections
from lifitutor._judge.disputes.reading.features import features_of
from lifitutor._judge.disputes.reading.ranking import (
    ALWAYS,
    NO_DISPUTE,
    SCALE,
    WEIGHTS,
    line_of,
    trait_numbers,
    traits_of,
)
from lifitutor._judge.disputes.reading.text import Parse, TypedDispute
from lifitutor._judge.disputes.ruling import rule_on
from lifitutor._judge.disputes.understanding import answer_to

LEAST_SEEN = 3  # of a feature
LEAST_CUED = 2  # of a parse
MOST_WEIGHTS = 45_000
PASSES, BATCH, RATE, DECAY, DROPOUT = 8, 16, 0.12, 0.002, 0.2

Matrix = NDArray[np.float32]
Example = tuple[NDArray[np.intp], list[int]]  # its features, and the parses that it may have


def right_parse(each: Labelled, typed: TypedDispute) -> Parse | None:
    """The cues', if it gives the answer."""
    cued = cued_in(typed) if each.answer is not None else None
    return cued.parse if cued and answer_to(typed, cued.parse) is each.answer else None


def labels_of(each: Labelled, typed: TypedDispute, parses: list[Parse]) -> list[int]:
    known = NO_DISPUTE if each.answer is None else right_parse(each, typed)
    if known in parses:
        return [parses.index(known)]
    possible = [index for index, parse in enumerate(parses) if _could_be(each, typed, parse)]
    return possible or [parses.index(NO_DISPUTE)]


def _could_be(each: Labelled, typed: TypedDispute, parse: Parse) -> bool:
    if parse == NO_DISPUTE or each.rules[0] not in FORMS[sections()[parse.section].form].rules:
        return False
    dispute = typed.dispute(parse)
    ruling = rule_on(typed.club, dispute) if dispute else None
    return ruling is not None and ruling.answer is each.answer and each.rules[0] in ruling.rules


def fitted(examples: list[Example], traits: Matrix, weights: Matrix, kept: Matrix) -> Matrix:
    """AdaGrad on the probability of an example's parses together. Only `kept` weights move."""
    random, squares = np.random.default_rng(0), np.full_like(weights, 0.01)
    for _ in range(PASSES):
        for batch in np.array_split(random.permutation(len(examples)), len(examples) // BATCH):
            rows = np.unique(np.concatenate([examples[index][0] for index in batch]))
            seen = np.zeros((len(batch), len(rows)), np.float32)
            allowed = np.zeros((len(batch), len(traits)), np.float32)
            for at, (features, parses) in enumerate(examples[index] for index in batch):
                present = random.random(len(features)) > DROPOUT
                seen[at, np.searchsorted(rows, features)] = present / (1 - DROPOUT)
                allowed[at, parses] = 1
            scores = seen @ weights[rows] @ traits.T
            error = _softmax(scores) - _softmax(np.where(allowed, scores, -np.inf))
            slope = (seen.T @ (error @ traits) + DECAY * weights[rows]) * kept[rows]
            squares[rows] += slope**2
            weights[rows] -= RATE * slope / np.sqrt(squares[rows])
    return weights


def _softmax(scores: Matrix) -> Matrix:
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    shares: Matrix = odds / odds.sum(axis=1, keepdims=True)
    return shares


def trained(disputes: list[Labelled]) -> str:
    texts = [TypedDispute(each.text, no_club()) for each in disputes]
    cued = Counter(filter(None, map(right_parse, disputes, texts)))
    usual = [parse for parse, count in cued.items() if count >= LEAST_CUED]
    both_ways = {replace(parse, denies=denies) for parse in usual for denies in (False, True)}
    parses = [NO_DISPUTE, *sorted(both_ways)]
    seen = [features_of(typed.tokens) | {ALWAYS} for typed in texts]
    counts = Counter(feature for each in seen for feature in each)
    names = sorted(feature for feature, count in counts.items() if count >= LEAST_SEEN)
    row_of = {feature: row for row, feature in enumerate(names)}
    examples = [
        (
            np.array(sorted(row_of[name] for name in features if name in row_of)),
            labels_of(each, typed, parses),
        )
        for each, typed, features in zip(disputes, texts, seen, strict=True)
    ]
    numbers = trait_numbers(parses)
    traits = np.zeros((len(parses), len(numbers)), np.float32)
    for index, parse in enumerate(parses):
        traits[index, [numbers[trait] for trait in traits_of(parse)]] = 1
    weights = np.zeros((len(names), traits.shape[1]), np.float32)
    weights = fitted(examples, traits, weights, np.ones_like(weights))
    # The pocket app has little room: keep the largest weights, and fit those again.
    kept = (np.abs(weights) >= np.sort(np.abs(weights), axis=None)[-MOST_WEIGHTS]).astype(
        np.float32
    )
    weights = np.rint(fitted(examples, traits, weights * kept, kept) * SCALE)
    lines = ["# Written by benchmarks/train_disputes.py.", *map(line_of, parses)]
    for name, row in zip(names, weights, strict=True):
        if pairs := [f"{trait} {int(row[trait])}" for trait in np.flatnonzero(row)]:
            lines.append(f"{name}\t{' '.join(pairs)}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    WEIGHTS.write_text(trained(labelled_in(TUNING)), "utf-8")
