"""`lifitutor simulate --jobs 2` beside one process: wall time of the whole command, in turns."""

import subprocess
import sys
from statistics import median
from time import perf_counter

ROUNDS = 3
GAMES = 1000


def simulate(jobs: int) -> tuple[float, bytes]:
    options = ["--games", str(GAMES), "--seed", "1", "--jobs", str(jobs), "--json"]
    started = perf_counter()
    printed = subprocess.check_output([sys.executable, "-m", "lifitutor", "simulate", *options])
    return perf_counter() - started, printed


def main() -> None:
    rounds = [(simulate(1), simulate(2)) for _ in range(ROUNDS)]
    ratios = [one / two for (one, _), (two, _) in rounds]
    print(f"one process    {median(one for (one, _), _ in rounds):5.1f} s for {GAMES:,} games")
    print(f"two processes  {median(two for _, (two, _) in rounds):5.1f} s")
    print(f"ratio          {median(ratios):5.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
    print(f"same results   {len({printed for pair in rounds for _, printed in pair}) == 1}")


if __name__ == "__main__":
    main()
