"""Keeps every test, and every kernel that one starts, away from the user's own progress."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from lifitutor._learn.progress_file import PATH_VARIABLE


def pytest_configure(config):
    scratch = TemporaryDirectory(prefix="lifitutor-")
    config.add_cleanup(scratch.cleanup)
    os.environ[PATH_VARIABLE] = str(Path(scratch.name) / "progress.json")
