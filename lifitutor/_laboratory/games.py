"""`lt.simulate`"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

import pandas as pd
from msgspec.structs import asdict

from lifitutor._dashboards.club import ClubPath
from lifitutor._dashboards.language import language
from lifitutor._files.errors import hint, quoted
from lifitutor._game.setup import Decks, GameSet
from lifitutor._game.values import replace
from lifitutor._laboratory.arguments import club_at, ids_in, jobs_in, number_among, under_readings
from lifitutor._laboratory.workers import shared_out
from lifitutor._play.summaries import Players, summary_of
from lifitutor._words import ExplainedError, say

GAMES, SEEDS = range(1, 1_000_001), range(2**32)
LONGEST_DECK = 200


def simulate(
    games: int = 100,
    *,
    club: ClubPath = None,
    decks: Sequence[Iterable[str]] | None = None,
    readings: Mapping[str, str] | None = None,
    players: Players = "random",
    seed: int = 0,
    jobs: int | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """A row for each game. `decks` are Red's and Blue's cards, by id. The same `seed` gives the
    same games, whatever the number of `jobs`."""
    if players not in ("random", "bot"):
        told = {"part": "players", "given": quoted(repr(players)), "words": "random, bot"}
        raise ExplainedError("python-not-among", **told)
    box = club_at(club).box
    box = GameSet(under_readings(box.setup, readings), box.designs, _decks(box, decks))
    box = replace(box, designs={id: box.designs[id] for deck in box.decks for id in deck})
    play = partial(summary_of, box, players, number_among(SEEDS, "seed", seed))
    label = say(language(), "cli-simulating") if progress else None
    played = shared_out(play, range(number_among(GAMES, "games", games)), jobs_in(jobs), label)
    return pd.DataFrame(list(map(asdict, played)))


def _decks(box: GameSet, given: object) -> Decks:
    if given is None:
        return box.decks
    if isinstance(given, Mapping) and set(given) == {"red", "blue"}:
        given = [given["red"], given["blue"]]
    if isinstance(given, str) or not isinstance(given, Sequence) or len(given) != 2:
        raise ExplainedError("python-two-decks")
    red, blue = (_deck(box, ids_in("decks", each)) for each in given)
    return red, blue


def _deck(box: GameSet, ids: list[str]) -> tuple[str, ...]:
    if not 0 < len(ids) <= LONGEST_DECK:
        raise ExplainedError("python-deck-size", most=LONGEST_DECK)
    for id, copies in Counter(ids).items():
        if id not in box.designs:
            raise ExplainedError("file-unknown-card", card=quoted(id), hint=hint(id, box.designs))
        if copies > 1:
            raise ExplainedError("python-duplicate", card=id)
    return tuple(ids)
