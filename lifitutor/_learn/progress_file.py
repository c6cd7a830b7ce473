"""Progress in a file, for notebooks. Several kernels may share it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from lifitutor._learn.progress import Progress
from lifitutor._learn.progress_format import LARGEST_FILE, progress_text, read_progress
from lifitutor._words import ExplainedError, Message

PATH_VARIABLE = "LIFITUTOR_PROGRESS"


def usual_path() -> Path:
    from platformdirs import user_data_path  # the pocket app has none

    named = os.environ.get(PATH_VARIABLE)
    return Path(named) if named else user_data_path("lifitutor", appauthor=False) / "progress.json"


def exchange(path: Path, progress: Progress) -> tuple[Progress, Message | None]:
    """Merges `progress` with the file's, stores the result, and says what went wrong, if anything.

    A file that cannot be read is left exactly as it is, since it may not even be ours.
    """
    try:
        stored = _read(path)
        progress = stored.merged(progress)
        if progress != stored:
            path.parent.mkdir(parents=True, exist_ok=True)
            with _locked(path):
                progress = _read(path).merged(progress)
                _write(path, progress)
    except ExplainedError as error:
        facts = {"path": str(path), "cause": error.message}
        return progress, Message("progress-file_unreadable", facts)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or str(error)
        return progress, Message("progress-file_unusable", {"path": str(path), "cause": cause})
    return progress, None


def _read(path: Path) -> Progress:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        return Progress()
    return read_progress(content) if content else Progress()


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and goes with a process that dies."""
    with closing(sqlite3.connect(path.with_name(f".{path.name}.lock"))) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def _write(path: Path, progress: Progress) -> None:
    text = progress_text(progress)
    read_progress(text.encode())  # a file that could not be read again must not replace this one
    draft = path.with_name(f".{path.name}.new")
    with draft.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
