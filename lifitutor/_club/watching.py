"""A club's folder, read again whenever it changes."""

import time
from collections.abc import Callable
from pathlib import Path
from threading import RLock, Thread

from lifitutor._club.backups import BACKUPS, back_up, backups_in
from lifitutor._club.folder import read_files, watched_files, with_settings, with_stored
from lifitutor._club.model import Club
from lifitutor._club.passphrase import Gate
from lifitutor._club.settings import Settings
from lifitutor._club.store import LockedError, Store, Stored
from lifitutor._game.values import replace
from lifitutor._words import ExplainedError, Message

_SECONDS_BETWEEN_LOOKS = 1.0


class OpenFolder:
    """The files and the store are followed apart. While one cannot be read, the last that could be
    stands in for it, so that a slip in the settings stops neither club night nor the judges.

    A store that has lost something is stood in for by its newest backup, until the organiser says
    which to go on from."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.store = folder, Store(folder)
        self.gate = Gate(self.store)
        self.file_problem: Message | None = None
        self.store_problem: Message | None = None
        self.backup_problem: Message | None = None
        self._lock, self._is_watched, self._looked = RLock(), False, time.monotonic()
        self._files_seen: object = _stats(watched_files(folder))
        self._files = read_files(folder)
        self._store_seen: object = self._store_stats()
        self._stored = self._read_store()
        self._club = with_stored(self._files, self._stored)

    @property
    def club(self) -> Club:
        if not self._is_watched and time.monotonic() - self._looked > _SECONDS_BETWEEN_LOOKS:
            self.refresh()
        return self._club

    @property
    def problem(self) -> Message | None:
        return self.store_problem or self.file_problem

    def under(self, settings: Settings) -> Club:
        """The club as it would be with these. Raises `InputError` if it could not be."""
        with self._lock:
            files, stored = replace(self._files, notices=()), self._stored
        return with_stored(with_settings(files, settings), stored)

    def refresh(self) -> None:
        with self._lock:
            self._looked = time.monotonic()
            self._follow_files()
            self._follow_store()

    def watch(self, changed: Callable[[], None]) -> None:
        """From now on a thread of its own does the reading, so that no visitor waits for it."""

        def keep_looking() -> None:
            told = self._news()
            while True:
                time.sleep(_SECONDS_BETWEEN_LOOKS)
                (self.keep_a_copy if self.backup_problem else self.refresh)()
                if told != (told := self._news()):
                    changed()

        self.keep_a_copy()
        self._is_watched = True
        Thread(target=keep_looking, daemon=True).start()

    def as_judge(self, held_pass: str | None) -> Store:
        """The only way that a page may get at the store to write. Call `keep_a_copy` afterwards."""
        if self.store_problem:
            raise ExplainedError("store-not-saved", cause=self.store_problem)
        if not self.gate.admits(held_pass):
            raise ExplainedError("club-passphrase-needed")
        return self.store

    def keep_a_copy(self) -> None:
        """Refreshes first: a store that has lost something must not replace its backup."""
        with self._lock:
            self.refresh()
            try:
                if self.store.exists and not self.store_problem:
                    back_up(self.store)
                self.backup_problem = None
            except ExplainedError as error:
                self.backup_problem = None if isinstance(error, LockedError) else error.message

    def _news(self) -> object:
        return self._club, self.problem, self.backup_problem

    def _follow_files(self) -> None:
        try:
            if (now := _stats(watched_files(self.folder))) != self._files_seen:
                self._files_seen = now
                files = read_files(self.folder, self._files)
                self._club = with_stored(files, self._stored)
                self._files, self.file_problem = files, None
        except ExplainedError as error:
            self.file_problem = error.message
            # A mistake lasts until the file changes; a file that is held or away may come back.
            if getattr(error, "cause", error.message).key.endswith("-unreadable"):
                self._files_seen = None

    def _follow_store(self) -> None:
        try:
            if (now := self._store_stats()) != self._store_seen:
                if (stored := self._read_store()) != self._stored:
                    self._club, self._stored = with_stored(self._files, stored), stored
                self._store_seen = now
        except LockedError:
            pass  # whoever tries to save is told, and the next look tries again
        except ExplainedError as error:
            self._store_seen, self.store_problem = None, error.message

    def _read_store(self) -> Stored:
        newest = next(backups_in(self.folder), None)
        if newest and newest.is_ahead_of(self.store):
            self.store_problem = Message("store-lost", {"day": newest.day})
            return newest.stored
        stored, self.store_problem = self.store.read(), None
        return stored

    def _store_stats(self) -> object:
        return self.store.fact("revision"), _stats([self.store.path, self.folder / BACKUPS])


def _stats(paths: list[Path]) -> object:
    """What changes when a file does. Reading it will say what is wrong with one that has none."""
    found: list[object] = []
    for path in paths:
        try:
            stat = path.stat()
            found.append((path, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size))
        except OSError:
            found.append(path)
    return found
