"""What the first wordings cost a fresh process: `uv run python benchmarks/wording_start.py`.

Each of 11 fresh interpreters imports the cards' value types, and then times each stage below with
`time.process_time`. The figures are medians. Bytecode must be cached, as it is once installed.
"""

import json
import statistics
import subprocess
import sys

RUNS = 11
STAGES = {
    "import the reader": "from lifitutor._game.wording import read_wording",
    "first plain wording": "read_wording('destroy 1 mercenary')",
    "five more": (
        "[*map(read_wording, ['any time: protect 1 own mercenary, then draw 1 prophecy',"
        " 'discard 1', 'draw 2 prophecies', 'advance this mercenary by 2',"
        " 'if summoned: gain 1 attack lifo'])]"
    ),
    "first in Italian": "read_wording('distruggi 1 mercenario')",
    "first as printed": "read_wording('DISTRUGGO UN MERCENARIO IN GIOCO')",
}
SCRIPT = "\n".join(
    [
        "import time, lifitutor._game.abilities",
        "marks = [time.process_time()]",
        *(f"{code}; marks.append(time.process_time())" for code in STAGES.values()),
        "print([after - before for before, after in zip(marks, marks[1:])])",
    ]
)


def main() -> None:
    command = [sys.executable, "-c", SCRIPT]
    runs = [json.loads(subprocess.check_output(command)) for _ in range(RUNS)]
    for stage, seconds in zip(STAGES, zip(*runs, strict=True), strict=True):
        print(f"{stage}: {1000 * statistics.median(seconds):.1f} ms")


if __name__ == "__main__":
    main()
