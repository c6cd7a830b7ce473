"""A seeded walk through every job of the pocket app, as taps, with the views that they get."""

import json
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

from msgspec.json import encode

from lifitutor._app import Visit
from tests.fuzz.tapping import offered_tap

QUESTIONS = ("posso mettere un trabochetto sulla torre", "how do I win", "quante carte in mano")


def stops(chance):
    """Each address, with how many taps are made there."""
    rule, seed = chance.randrange(1, 43), chance.randrange(1, 1000)
    return [
        ("", 0),
        ("?page=course", 0),
        ("?page=start", 8),
        (f"?rule={rule}", 20),
        (f"?page=predict&rule={rule}", 2),
        (f"?page=do&rule={rule}", 6),
        (f"?page=drill&rule={rule}&seed={seed}&kind=any", 5),
        (f"?page=exam&level=player&seed={seed}&kind=any", 8),
        ("?page=review", 0),
        ("?page=progress", 0),
        (f"?page=ask&q={chance.choice(QUESTIONS)}", 0),
        ("?page=quick", 4),
        ("?page=bench", 15),
        (f"?page=bench&lesson={rule}&step=1", 8),
        (f"?page=practice&game={seed}", 50),
        *((f"?page={page}", 0) for page in ("rulebook", "glossary", "assumed", "sheet")),
        *((f"?page={page}", 0) for page in ("cards", "decks", "questions", "casebook")),
    ]


def tour(folder, seed):
    """Yields each tap and the served view after it. A tap whose outcome is left to luck is
    taken back, since no two visits would agree on it."""
    chance, visit = Random(seed), Visit("it", folder=folder)

    def made(tap):
        before = visit.screen
        with _noting_luck() as luck:
            visit.tap(tap)
        if luck or (visit.view().get("panel") or {}).get("save"):
            visit.screen = before
            return []
        return [(tap, json.loads(encode(visit.view())))]

    for address, count in stops(chance):
        yield from made({"do": "go", "address": address})
        if visit.view().get("kept", "") is None:
            yield from made({"do": "recall", "kept": None, "origin": "https://example.org/"})
        for _ in range(count):
            yield from made(_a_tap(visit.view(), chance))


def _a_tap(view, chance):
    if view["screen"] == "exam":
        is_picked = any(each["picked"] for each in view["question"]["choices"])
        number = view["sitting"]["number"]
        return {"do": "confirm" if is_picked else "answer", "choice": 0, "number": number}
    while (tap := offered_tap(view, chance))["do"] in ("language", "leave", "upload"):
        pass
    return tap


@contextmanager
def _noting_luck():
    luck, seed = [], Random.seed

    def noted(self, a=None, version=2):
        luck.extend([self] if a is None else [])
        seed(self, a, version)

    with patch.object(Random, "seed", noted):
        yield luck
