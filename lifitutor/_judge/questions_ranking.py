"""The readings in order of how often each changes a step of self-play, as last counted."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from lifitutor._game.readings import READINGS

STORED = Path(__file__).with_name("questions_ranking.json")


class Count(Struct, frozen=True):
    """`changed` says, for each reading, how many of the steps turn out otherwise under it."""

    seed: int
    games: int
    steps: int
    changed: dict[str, int]

    @property
    def ranked(self) -> list[str]:
        """A reading that is newer than the count comes last."""
        return sorted(READINGS, key=lambda reading: -self.changed.get(reading, -1))


class Ranking(Struct, frozen=True):
    """`sample` is the first few games alone: quick to count again, to see if `whole` is stale."""

    whole: Count
    sample: Count


@cache
def stored_ranking() -> Ranking:
    return msgspec.json.decode(STORED.read_bytes(), type=Ranking)
