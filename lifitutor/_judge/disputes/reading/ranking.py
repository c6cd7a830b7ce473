"""A linear model of which parse a text has. `benchmarks/train_disputes.py` writes its weights.

A parse scores the sum of its traits, and a trait the sum of its weights for the text's features.
"""

import math
from functools import cache
from operator import itemgetter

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
    return [f"[{parse.section}]", f"[{parse.section}]?{asked}", f"?{asked}", *facts]


def line_of(parse: Parse) -> str:
    stated = (f"{part}={value}" for part, value in parse.stated)
    return " ".join([f"[{parse.section}]", *["not"] * parse.denies, *stated])


def trait_numbers(parses: list[Parse]) -> dict[str, int]:
    """In the order in which they are first met."""
    traits = dict.fromkeys(trait for parse in parses for trait in traits_of(parse))
    return {trait: number for number, trait in enumerate(traits)}


class Ranker:
    def __init__(self, text: str) -> None:
        parses = []
        self._weights: dict[str, str] = {}  # of a feature: a trait's number and a weight, by turns
        for line in text.splitlines():
            if line.startswith("["):
                section, *words = line.split()
                stated = tuple(word.partition("=")[::2] for word in words if word != "not")
                parses.append(Parse(section.strip("[]"), stated, "not" in words))
            elif not line.startswith("#"):
                feature, _, numbers = line.partition("\t")
                self._weights[feature] = numbers
        self._numbers = trait_numbers(parses)
        self.parses = {parse: self._traits(parse) for parse in parses}

    def _traits(self, parse: Parse) -> list[int]:
        return [self._numbers[trait] for trait in traits_of(parse) if trait in self._numbers]

    def ranked(self, tokens: list[Token], also: Parse | None = None) -> list[tuple[Parse, float]]:
        """Its own parses and `also`, each with its probability, the likeliest first."""
        sums = [0] * len(self._numbers)
        for feature in (ALWAYS, *features_of(tokens)):
            numbers = iter(map(int, self._weights.get(feature, "").split()))
            for trait, weight in zip(numbers, numbers, strict=True):
                sums[trait] += weight
        parses = self.parses | ({also: self._traits(also)} if also else {})
        scores = [sum(map(sums.__getitem__, traits)) for traits in parses.values()]
        best = max(scores)
        odds = [math.exp((score - best) / SCALE) for score in scores]
        total = sum(odds)
        shares = ((parse, each / total) for parse, each in zip(parses, odds, strict=True))
        return sorted(shares, key=itemgetter(1), reverse=True)


@cache
def ranker() -> Ranker:
    return Ranker(WEIGHTS.read_text("utf-8"))
