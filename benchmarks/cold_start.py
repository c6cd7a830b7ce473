"""`lifitutor run 14` in a fresh process, beside `python -c "import panel"`. Runs on Linux.

The two commands take turns, and each round gives a ratio of their CPU times (user and system) and
one of their wall-clock times. lifitutor keeps nothing between runs, but Python keeps bytecode, so
there are two series: one with every installed package compiled from source, as on the first run
after `uv sync`, and one with bytecode, as after `pip install` and on every later run.
"""

import os
import resource
import subprocess
import sys
import sysconfig
from pathlib import Path
from shutil import rmtree
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import lifitutor

ROUNDS = 7
OURS = [str(Path(sysconfig.get_path("scripts")) / "lifitutor"), "run", "14"]
PANEL = [sys.executable, "-c", "import panel"]


class Seconds(NamedTuple):
    cpu: float
    wall: float


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command: list[str], bytecode: Path, write: bool = False) -> Seconds:
    environment = os.environ | {
        "PYTHONPYCACHEPREFIX": str(bytecode),
        "PYTHONDONTWRITEBYTECODE": "" if write else "1",
    }
    cpu, wall = children_cpu(), perf_counter()
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    return Seconds(children_cpu() - cpu, perf_counter() - wall)


def report(series: str, bytecode: Path) -> None:
    rounds = [(timed(OURS, bytecode), timed(PANEL, bytecode)) for _ in range(ROUNDS)]
    for clock in Seconds._fields:
        ours, panel = ([getattr(pair[n], clock) for pair in rounds] for n in (0, 1))
        ratios = [one / other for one, other in zip(ours, panel, strict=True)]
        print(
            f"{series:13} {clock:4}  lifitutor {median(ours):.2f} s, panel {median(panel):.2f} s, "
            f"ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        )


def main() -> None:
    with TemporaryDirectory() as folder:
        bytecode = Path(folder)
        for command in (OURS, PANEL):
            timed(command, bytecode, write=True)
        report("With bytecode", bytecode)
        # Python's own library comes compiled, so its bytecode stays.
        for source in (Path(sysconfig.get_path("purelib")), Path(lifitutor.__path__[0])):
            rmtree(bytecode / source.relative_to(source.anchor), ignore_errors=True)
        report("From source", bytecode)


if __name__ == "__main__":
    main()
