"""Keeps every test and kernel away from the user's own progress, and has nbval compare text."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from lifitutor._learn.progress_file import PATH_VARIABLE

# These hold ids that are new at each run. The notebooks store only a drawing's text.
DRAWINGS = (
    "text/html",
    "application/javascript",
    *(
        f"application/vnd.{library}_{stage}.v0+json"
        for library in ("holoviews", "bokehjs")
        for stage in ("load", "exec")
    ),
)


def pytest_collectstart(collector):
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += DRAWINGS


def pytest_configure(config):
    scratch = TemporaryDirectory(prefix="lifitutor-")
    config.add_cleanup(scratch.cleanup)
    os.environ[PATH_VARIABLE] = str(Path(scratch.name) / "progress.json")
