"""The committed bundles are what their sources build. No other test needs Node."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


def test_the_bundles_are_fresh():
    npm = shutil.which("npm")
    if npm is None or not (ROOT / "node_modules").is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Node, and `npm ci`")
    check = subprocess.run([npm, "run", "fresh"], cwd=ROOT, capture_output=True, text=True)
    assert check.returncode == 0, check.stderr
