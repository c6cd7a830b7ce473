"""Writes files in a club's folder so that a crash or a full disk loses nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lifitutor._club.backups import dated_folder
from lifitutor._words import ExplainedError

_UNFINISHED = ".unfinished"


@contextmanager
def explaining(folder: Path) -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        file = Path(error.filename2 or error.filename or folder).name
        raise ExplainedError("upload-locked", file=file) from error
    except OSError as error:
        cause = error.strerror or ""
        raise ExplainedError("club-unwritable", file=str(folder), cause=cause) from error


def back_up_files(folder: Path, files: list[Path]) -> None:
    if not files:
        return
    kept = dated_folder(folder)
    for path in files:
        write_whole(kept / path.name, path.read_bytes(), removing=[])
    for directory in (kept, kept.parent, folder):
        flush_names(directory)


def write_whole(path: Path, content: bytes, removing: list[Path]) -> None:
    """Nothing is removed or replaced until all of `content` is on the disk."""
    unfinished = path.with_name(_UNFINISHED)
    try:
        with unfinished.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        for other in removing:
            other.unlink()
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def flush_names(directory: Path) -> None:
    with suppress(OSError):  # Windows cannot open a directory
        handle = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
