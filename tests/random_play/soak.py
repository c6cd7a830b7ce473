"""Many random games under every law: `python -m tests.random_play.soak [GAMES [FIRST_SEED]]`.

In turn they have the simplest cards, cards of the whole language, and a game of their own.
Exits 1 if a game crashes, hangs or breaks a law, or if some rule is never cited.
"""

import signal
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from rich.progress import track

from lifitutor import Verdict
from lifitutor._game.rules import RULES
from tests.random_play.boxes import club_box, plain_box, rich_box
from tests.random_play.games import play_lawfully

CPU_SECONDS_A_GAME = 60
_told = set()


def _hung(*_):
    raise TimeoutError("the game hangs")


def _play(seed):
    signal.signal(signal.SIGVTALRM, _hung)
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS_A_GAME)
    try:
        return play_lawfully(seed, _told, (plain_box, rich_box, club_box)[seed % 3])
    except Exception:
        print(f"seed {seed}\n{traceback.format_exc(-3)}", flush=True)
        return Counter(failed=1)


def main(games=20_000, first_seed=0):
    total, seeds = Counter(), range(first_seed, first_seed + games)
    with ProcessPoolExecutor() as workers:
        for counts in track(workers.map(_play, seeds, chunksize=20), "Playing", total=games):
            total += counts
    rarest = min(RULES, key=lambda rule: total[rule])
    print(f"{games:,} games, {total['failed']} failed")
    print(", ".join(f"{total[verdict]:,} {verdict}" for verdict in Verdict if total[verdict]))
    print(f"{sum(total[rule] > 0 for rule in RULES)} of {len(RULES)} rules cited")
    print(f"least cited: rule {rarest}, {total[rarest]:,} times")
    return 1 if total["failed"] or not total[rarest] else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
