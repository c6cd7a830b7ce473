"""The club that this process serves. It follows its folder as that changes."""

import time
from collections.abc import Callable
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from lifitutor.club.folder import read_club, watched_files
from lifitutor.club.model import Club
from lifitutor.club.passphrase import Gate
from lifitutor.club.store import Store
from lifitutor.files.game_set import starter_set
from lifitutor.words import ExplainedError, Message

_SECONDS_BETWEEN_LOOKS = 1.0

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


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


_open: OpenFolder | None = None


def use_club(folder: Path | str | None) -> None:
    """From now on everything follows the club in this folder; with None, no club."""
    global _open
    _open = None if folder is None else OpenFolder(Path(folder))


def open_folder() -> OpenFolder | None:
    return _open


def active_club() -> Club:
    return _open.club if _open else _no_club()


@cache
def _no_club() -> Club:
    return Club(starter_set(), starter_set())


def cached_per_club(
    size: int,
) -> Callable[[Callable[_Arguments, _Result]], Callable[_Arguments, _Result]]:
    """`lru_cache` for a function whose result depends on the active club too."""

    def decorate(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
        @lru_cache(maxsize=size)
        def for_club(_club: Club, /, *args: Any, **kwargs: Any) -> _Result:
            return function(*args, **kwargs)

        @wraps(function)
        def cached(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Result:
            return for_club(active_club(), *args, **kwargs)  # type: ignore[arg-type]

        return cached

    return decorate
