"""How long, and in how much memory, input past each limit is refused. Runs on Linux.

Each file is given to one command in a fresh process, so the figures include its start.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from zipfile import ZIP_DEFLATED, ZipFile

_ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 30)
)
_HEADER = "name,kind,attack,defence,text\n"

# The command, the file's name, and its text.
CASES = [
    ("run", "dense.yaml", "steps: [" + "1," * 120_000 + "]"),
    ("run", "numbers.yaml", "steps: [" + "1," * 99_000 + "]"),
    ("run", "misspelt.yaml", "steps: [" + "{plya: 1}," * 25_000 + "]"),
    ("run", "faces.yaml", "steps: [{throw: [" + "x," * 99_000 + "]}]"),
    ("run", "strangers.yaml", "steps: []\nposition: {red: {hand: [" + "x," * 99_000 + "]}}"),
    ("run", "nested.yaml", "steps: " + "[" * 200_000),
    ("run", "aliases.yaml", _ALIASES),
    ("run", "board.yaml", "board: {squares: 1000000000}\nsteps: []"),
    ("run", "steps.yaml", "steps:\n" + "- {mix: decks}\n" * 15_000),
    (
        "run",
        "wording.yaml",
        f"steps: []\ncards: {{x: {{kind: prophecy, text: {'annul ' * 40_000}}}}}",
    ),
    ("cards", "rows.csv", _HEADER + "".join(f"c{n},normal,1,1,\n" for n in range(200_000))),
    ("cards", "columns.csv", _HEADER + "c,normal,1,1" + ",x" * 2_000_000),
]


def measure(command: str, path: Path) -> None:
    started = perf_counter()
    arguments = [sys.executable, "-m", "lifitutor", command, str(path), "--lang", "en"]
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        assert process.stderr is not None
        said = process.stderr.read().decode().replace(f"{path.parent}/", "").strip()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    seconds, cpu = perf_counter() - started, usage.ru_utime + usage.ru_stime
    cost = f"{seconds:4.1f} s ({cpu:3.1f} s of CPU) {usage.ru_maxrss / 1024:4.0f} MB"
    print(f"{cost}  exit {process.returncode}  {said[:90]}")


def main() -> None:
    with TemporaryDirectory() as folder:
        large = Path(folder) / "large.yaml"
        with large.open("w") as file:
            # In parts, since a child's peak memory counts what its parent held.
            file.writelines("#" * 1_000_000 for _ in range(50))
        measure("run", large)
        for command, name, text in CASES:
            (Path(folder) / name).write_text(text)
            measure(command, Path(folder) / name)
        bomb = Path(folder) / "zipped.xlsx"
        with ZipFile(bomb, "w", ZIP_DEFLATED) as book, book.open("xl/workbook.xml", "w") as part:
            for _ in range(500):
                part.write(b" " * 1_000_000)
        measure("cards", bomb)


if __name__ == "__main__":
    main()
