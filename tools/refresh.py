"""Rewrites everything that is stored of the engine's behaviour and words, and the bundles."""

import shutil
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


def build_bundles() -> None:
    print("tools/bundle.mjs", flush=True)
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("npm is not on PATH: all is rewritten but the bundles of scripts and styles.")
    if not (ROOT / "node_modules").is_dir():
        subprocess.run([npm, "ci"], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    subprocess.run([npm, "run", "--silent", "build"], cwd=ROOT, check=True)


if __name__ == "__main__":
    for writer in WRITERS:
        print(writer[-1], flush=True)
        subprocess.run([sys.executable, *writer], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    build_bundles()
