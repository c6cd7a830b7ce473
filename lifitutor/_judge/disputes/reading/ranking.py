"""A learned model of which parse a text has. `benchmarks/train_disputes.py` writes its weights.

A parse scores the sum of its traits, and the network scores each trait. Its last output is
what the cues' parse scores for being theirs.
"""

import math
from collections import defaultdict
from functools import cache
from operator import itemgetter

from lifitutor._judge.disputes.facts import ASKS
from lifitutor._judge.disputes.reading.cued import Cued
from lifitutor._judge.disputes.reading.cues import SUPPOSED
from lifitutor._judge.disputes.reading.features import features_of
from lifitutor._judge.disputes.reading.lexicon import DATA
from lifitutor._judge.disputes.reading.network import Network, Row
from lifitutor._judge.disputes.reading.text import Parse
from lifitutor._judge.disputes.reading.tokens import Token

WEIGHTS = DATA / "weights.txt"
NO_DISPUTE = Parse("", (), denies=False)  # the text is about something that no rule covers
_UNCUED = 0.4  # the weight of what it reads without the cues
LAYER = "= "  # begins the line that names the layer whose rows follow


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
        parses, embeddings, rows = [], {}, list[Row]()
        layers: dict[str, list[Row]] = {}
        for line in text.splitlines():
            if line.startswith("["):
                section, *words = line.split()
                stated = tuple(word.partition("=")[::2] for word in words if word != "not")
                parses.append(Parse(section.strip("[]"), stated, "not" in words))
            elif line.startswith(LAYER):
                rows = layers[line.removeprefix(LAYER)] = []
            elif not line.startswith("#"):
                *feature, scale, weights = line.split("\t")
                if feature:
                    embeddings[feature[0]] = (float(scale), weights.encode())
                else:
                    rows.append((float(scale), weights.encode()))
        self._network = Network(embeddings, layers)
        self._numbers = trait_numbers(parses)
        self.parses = {parse: self._traits(parse) for parse in parses}

    def _traits(self, parse: Parse) -> list[int]:
        return [self._numbers[trait] for trait in traits_of(parse) if trait in self._numbers]

    def ranked(self, tokens: list[Token], cued: Cued | None) -> list[tuple[Parse, float]]:
        """Its own parses and the cues', each with its probability, the likeliest first. Where
        the cues are in doubt, it also reads the text without them."""
        shares = self._shares(tokens, cued)
        if cued and not cued.is_thorough:
            alone = self._shares(tokens, None)
            shares = {p: (1 - _UNCUED) * shares[p] + _UNCUED * alone.get(p, 0) for p in shares}
        return sorted(shares.items(), key=itemgetter(1), reverse=True)

    def _shares(self, tokens: list[Token], cued: Cued | None) -> dict[Parse, float]:
        *sums, trust = self._network(features_of(tokens, cued))
        scores = [(each, sum(map(sums.__getitem__, its))) for each, its in self.parses.items()]
        if cued:
            scores.append((cued.parse, trust + sum(sums[at] for at in self._traits(cued.parse))))
        best, odds = max(score for _, score in scores), defaultdict[Parse, float](float)
        for parse, score in scores:
            odds[parse] += math.exp(score - best)
        total = sum(odds.values())
        return {parse: each / total for parse, each in odds.items()}


@cache
def ranker() -> Ranker:
    return Ranker(WEIGHTS.read_text("utf-8"))
