"""The files of one sort in a club's folder."""

from pathlib import Path

from lifitutor._words import ExplainedError

YAML = (".yaml", ".yml")


def files_in(folder: Path, suffixes: tuple[str, ...], stems: tuple[str, ...] = ("",)) -> list[Path]:
    """Leaves out the lock files of Excel and LibreOffice, and what a Mac leaves on a USB stick."""
    try:
        return sorted(
            path
            for path in (folder.iterdir() if folder.is_dir() else ())
            if path.name.lower().startswith(stems) and path.suffix.lower() in suffixes
            if not path.name.startswith(("~", ".")) and path.is_file()
        )
    except OSError as error:
        raise ExplainedError("club-unreadable", file=str(folder), cause=error.strerror) from error
