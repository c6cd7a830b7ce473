"""The club that a notebook follows."""

import os
from pathlib import Path

from lifitutor._club import active

LAB_CLUB = "LIFITUTOR_LAB_CLUB"  # how `lifitutor lab --club` tells its kernels


def use_club(folder: str | os.PathLike[str] | None) -> None:
    """From here on the dashboards follow the club in this folder; with None, no club."""
    active.use_club(None if folder is None else Path(folder).expanduser().resolve())


def use_club_of_the_lab() -> None:
    if (folder := os.environ.get(LAB_CLUB)) and active.open_folder() is None:
        use_club(folder)
