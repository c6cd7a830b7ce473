"""Counts how often each reading changes a step of self-play, for "Questions for the club".

Seeded random games are cut into steps, and each step is played again under every other option of
each reading that the engine consults in it. A step counts if its verdict or its table changes.

Run it again when the engine or the starter cards change, or to rank a new reading: it rewrites the
stored figures, which depend only on those and on the options below.
"""

from argparse import ArgumentParser

import msgspec

from lifitutor._judge.questions_ranking import STORED, Ranking
from lifitutor._judge.reading_counts import count_changes

SAMPLE_GAMES = 2


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.games < SAMPLE_GAMES:
        parser.error(f"--games must be at least {SAMPLE_GAMES}")
    whole = count_changes(options.seed, options.games)
    ranking = Ranking(whole, count_changes(options.seed, SAMPLE_GAMES))
    STORED.write_bytes(msgspec.json.format(msgspec.json.encode(ranking)) + b"\n")
    print(f"{whole.games} games, seed {whole.seed}, {whole.steps} steps")
    for reading in whole.ranked:
        changed = whole.changed[reading]
        print(f"{reading:20} {changed:6} {changed / whole.steps:8.2%}")


if __name__ == "__main__":
    main()
