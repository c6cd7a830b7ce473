"""From a folder's path, or the lack of one, to a club."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from lifitutor._club.model import Club
from lifitutor._files.game_set import starter_set

if TYPE_CHECKING:
    from lifitutor._club.watching import OpenFolder


def open_club(path: Path | str | None) -> "OpenFolder | None":
    if path is None:
        return None
    # Only a club needs the database and the spreadsheet readers.
    from lifitutor._club.watching import OpenFolder

    return OpenFolder(Path(path))


def club_in(folder: "OpenFolder | None") -> Club:
    """The club as it is now."""
    return folder.club if folder else no_club()


@cache
def no_club() -> Club:
    return Club(starter_set(), starter_set())
