"""Rewrites everything that is stored of the engine's behaviour and words."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WRITERS = (
    ["-m", "tests.engine.records"],
    ["docs/schemas/generate.py"],
    ["benchmarks/reading_ranks.py"],
    ["tools/write_notebooks.py"],
)

if __name__ == "__main__":
    for writer in WRITERS:
        print(writer[-1], flush=True)
        subprocess.run([sys.executable, *writer], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
