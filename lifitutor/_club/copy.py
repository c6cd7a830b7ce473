"""A club as its pocket app has it: what members may see, on one day, and never written to."""

from datetime import date
from pathlib import Path

from lifitutor._club.model import Club
from lifitutor._club.pictures import Pictures
from lifitutor._club.store import Store
from lifitutor._club.watching import OpenFolder
from lifitutor._game.values import replace
from lifitutor._words import ExplainedError


def public_copy(club: Club, day: date, *, casebook: bool) -> Club:
    """The passphrase and the tallies are no part of a `Club`. What only organisers need goes."""
    return replace(
        club,
        copied_on=day,
        cases=club.cases if casebook else (),
        settings={},
        pictures=Pictures(),
        notices=(),
    )


class CopiedFolder(OpenFolder):
    """Stands in for the folder, so that every screen that only reads works as it is."""

    def __init__(self, club: Club) -> None:
        self.folder, self._club = club.folder or Path(), club
        self.file_problem = self.store_problem = self.backup_problem = None

    @property
    def club(self) -> Club:
        return self._club

    def refresh(self) -> None:
        pass

    def as_judge(self, held_pass: str | None) -> Store:
        raise ExplainedError("pocket-read-only")
