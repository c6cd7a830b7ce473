"""Dated copies of the store, and telling from them that it has lost something."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from tempfile import mkdtemp

from msgspec import Struct

from lifitutor._club.store import FILE, Store, Stored
from lifitutor._words import ExplainedError
from lifitutor._words.dates import day

BACKUPS = "backups"
DAYS_KEPT = 30  # on which something was copied

_COPIES = "club-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].db"


class Backup(Struct, frozen=True):
    path: Path
    stored: Stored

    @property
    def day(self) -> str:
        return day(self.path.stem.removeprefix("club-"))

    def is_ahead_of(self, store: Store) -> bool:
        """Every change raises the revision, and no decision is ever removed."""
        if not store.exists:
            return True
        now = store.read()
        if self.stored.revision == now.revision:
            return self.stored != now
        return self.stored.revision > now.revision or len(self.stored.decisions) > len(
            now.decisions
        )


def backups_in(folder: Path) -> Iterator[Backup]:
    """The newest first. One that cannot be read is passed over."""
    for path in _copies(folder):
        with suppress(ExplainedError, OSError):
            if (copy := Store(path.parent, path.name)).exists:
                yield Backup(path, copy.read())


def back_up(store: Store) -> None:
    """Today's copy is replaced whole, or not at all."""
    folder = store.path.parent
    today, unfinished = folder / BACKUPS / f"club-{date.today()}.db", folder / BACKUPS / ".store"
    try:
        today.parent.mkdir(exist_ok=True)
        unfinished.unlink(missing_ok=True)
        store.copy_to(unfinished)
        # A clock that was once ahead must not leave an outdated copy looking the newest.
        unfinished.replace(max([today, *_copies(folder)]))
        for old in _copies(folder)[DAYS_KEPT:]:
            old.unlink()
    except OSError as error:
        raise ExplainedError("store-no-backup", cause=error.strerror or "") from error


def go_on_from(folder: Path, backup: Backup | None) -> Path:
    """Makes a copy the store or, with None, accepts the store as it is. Nothing is deleted: what
    is replaced, and the copies that are newer, go to the dated folder that is returned."""
    store, newer = folder / FILE, [p for p in _copies(folder) if not backup or p > backup.path]
    try:
        aside = dated_folder(folder)
        if backup:
            shutil.copyfile(backup.path, aside / ".store")
            # SQLite would play a journal that was left behind into the restored file.
            for each in (store, *folder.glob(f"{FILE}-*")):
                with suppress(FileNotFoundError):
                    each.replace(aside / each.name)
            (aside / ".store").replace(store)
        for path in newer:
            path.replace(aside / path.name)
    except OSError as error:
        raise ExplainedError("store-not-restored", cause=error.strerror or "") from error
    return aside


def dated_folder(folder: Path) -> Path:
    """A new one among the backups."""
    (folder / BACKUPS).mkdir(exist_ok=True)
    return Path(mkdtemp(prefix=f"{datetime.now():%Y-%m-%d_%H.%M.%S}_", dir=folder / BACKUPS))


def _copies(folder: Path) -> list[Path]:
    return sorted((folder / BACKUPS).glob(_COPIES), reverse=True)
