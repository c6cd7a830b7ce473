"""A club's folder, read again whenever it changes."""

import time
from pathlib import Path

from lifitutor._club.folder import read_club, watched_files
from lifitutor._club.model import Club
from lifitutor._club.passphrase import Gate
from lifitutor._club.store import Store
from lifitutor._words import ExplainedError, Message

_SECONDS_BETWEEN_LOOKS = 1.0


class OpenFolder:
    """`problem` says why the folder, as it is now, cannot be read; `club` is then the last that
    could be, so that a slip in the settings does not stop club night."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.store = folder, Store(folder)
        self.gate = Gate(self.store)
        self.problem: Message | None = None
        self._club = read_club(folder)
        self._seen, self._looked = self._fingerprint(), time.monotonic()

    @property
    def club(self) -> Club:
        if time.monotonic() - self._looked > _SECONDS_BETWEEN_LOOKS:
            self.refresh()
        return self._club

    def refresh(self) -> None:
        self._looked = time.monotonic()
        try:
            if (now := self._fingerprint()) != self._seen:
                self._seen = now
                self._club, self.problem = read_club(self.folder), None
        except ExplainedError as error:
            self.problem = error.message
        except OSError as error:
            told = {"file": str(self.folder), "cause": error.strerror or ""}
            self._seen, self.problem = None, Message("club-unreadable", told)

    def as_judge(self, held_pass: str | None) -> Store:
        """The only way that a page may get at the store to write. Call `refresh` afterwards."""
        if not self.gate.admits(held_pass):
            raise ExplainedError("club-passphrase-needed")
        return self.store

    def _fingerprint(self) -> object:
        stats = [(path, path.stat()) for path in watched_files(self.folder)]
        return self.store.fact("revision"), [(p, s.st_mtime_ns, s.st_size) for p, s in stats]
