"""How long `lifitutor drill RULE` takes to write its drills, start-up included, for every rule.

The command is run once for each rule, in a new process, with its usual count and seed.
"""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from lifitutor._game.rules import RULES
from lifitutor._learn.drills import has_forms


def timed(rule: int) -> tuple[float, float]:
    """Seconds by the clock, and of processor time, which a busy machine affects less."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "lifitutor", "drill", str(rule), "--out", folder]
        before, started = os.times(), perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        elapsed, after = perf_counter() - started, os.times()
    system = after.children_system - before.children_system
    return elapsed, after.children_user - before.children_user + system


def main() -> None:
    timings = {rule: timed(rule) for rule in RULES if has_forms(rule)}
    for index, label in enumerate(("clock", "processor")):
        seconds = [(timing[index], rule) for rule, timing in timings.items()]
        slowest, rule = max(seconds)
        middle = median(each for each, _ in seconds)
        print(f"{label:10} median {middle:.2f} s, slowest {slowest:.2f} s (rule {rule})")


if __name__ == "__main__":
    main()
