"""A linear model of which parse a text has. `benchmarks/train_disputes.py` writes its weights.

A parse scores the sum of its traits, and a trait the sum of its weights for the text's features.
"""

import math
from functools import cache

from msgspec import Struct

from lifitutor._judge.disputes.facts import ASKS
from lifitutor._judge.disputes.reading.cues import SUPPOSED
from lifitutor._judge.disputes.reading.features import features_of
from lifitutor._judge.disputes.reading.lexicon import DATA
from lifitutor._judge.disputes.reading.text import Parse
from lifitutor._judge.disputes.reading.tokens import Token

WEIGHTS = DATA / "weights.txt"
NO_DISPUTE = Parse("", (), denies=False)  # the text is about something that no rule covers
ALWAYS = "1"  # the feature that every text has
SCALE = 10  # weights are stored as whole numbers


def traits_of(parse: Parse) -> list[str]:
    asked = f"{dict(parse.stated).get(ASKS, '')}{'!' * parse.denies}"
    facts = (
        f"{parse.section}.{part.lstrip(SUPPOSED)}={value}"
        for part, value in parse.stated
        if part != ASKS
    )
    return [f"[{parse.section}]", f"{parse.section}?{asked}", f"?{asked}", *facts]


def line_of(parse: Parse) -> str:
    stated = (f"{part}={value}" for part, value in parse.stated)
    return " ".join([f"[{parse.section}]", *["not"] * parse.denies, *stated])


def numbered_traits(parses: list[Parse]) -> list[list[int]]:
    """Each parse's traits, numbered as they are first met."""
    numbers: dict[str, int] = {}
    return [[numbers.setdefault(t, len(numbers)) for t in traits_of(parse)] for parse in parses]


class Ranker(Struct):
    parses: list[Parse]
    traits: list[list[int]]
    weights: dict[str, str]  # of a feature: a trait's number and a weight, by turns

    @classmethod
    def read(cls, text: str) -> "Ranker":
        parses, weights = [], {}
        for line in text.splitlines():
            if line.startswith("["):
                section, *words = line.split()
                stated = tuple(word.partition("=")[::2] for word in words if word != "not")
                parses.append(Parse(section.strip("[]"), stated, "not" in words))
            elif not line.startswith("#"):
                feature, _, numbers = line.partition("\t")
                weights[feature] = numbers
        return cls(parses, numbered_traits(parses), weights)

    def ranked(self, tokens: list[Token]) -> list[tuple[Parse, float]]:
        """Every parse with its probability, the likeliest first."""
        sums = [0] * (max(map(max, self.traits)) + 1)
        for feature in (ALWAYS, *features_of(tokens)):
            numbers = iter(map(int, self.weights.get(feature, "").split()))
            for trait, weight in zip(numbers, numbers, strict=True):
                sums[trait] += weight
        scores = [sum(map(sums.__getitem__, traits)) for traits in self.traits]
        best = max(scores)
        odds = [math.exp((score - best) / SCALE) for score in scores]
        total = sum(odds)
        order = sorted(range(len(odds)), key=odds.__getitem__, reverse=True)
        return [(self.parses[index], odds[index] / total) for index in order]


@cache
def ranker() -> Ranker:
    return Ranker.read(WEIGHTS.read_text("utf-8"))
