"""The club that a dashboard follows: its own, or else the notebook's."""

import os
from pathlib import Path

from lifitutor._club.model import Club
from lifitutor._club.opening import club_in, open_club

LAB_CLUB = "LIFITUTOR_LAB_CLUB"  # how `lifitutor lab --club` tells its kernels

ClubPath = str | os.PathLike[str] | None


class Followed:
    def __init__(self, path: ClubPath = None) -> None:
        self.folder = open_club(None if path is None else Path(path).expanduser().resolve())

    @property
    def club(self) -> Club:
        return club_in(self.folder)


# Changed in place, so that `use_club` also reaches the dashboards that are already open.
_default = Followed()


def followed_at(path: ClubPath) -> Followed:
    return _default if path is None else Followed(path)


def use_club(folder: ClubPath) -> None:
    """From here on the dashboards follow the club in this folder; with None, no club."""
    _default.folder = Followed(folder).folder


def use_club_of_the_lab() -> None:
    if (folder := os.environ.get(LAB_CLUB)) and _default.folder is None:
        use_club(folder)
