"""The club that this process serves. It follows its folder as that changes."""

from collections.abc import Callable
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from lifitutor._club.model import Club
from lifitutor._files.game_set import starter_set

if TYPE_CHECKING:
    from lifitutor._club.watching import OpenFolder

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_open: "OpenFolder | None" = None


def use_club(folder: Path | str | None) -> None:
    """From now on everything follows the club in this folder; with None, no club."""
    global _open
    if folder is None:
        _open = None
        return
    # Only a club needs the database and the spreadsheet readers.
    from lifitutor._club.watching import OpenFolder

    _open = OpenFolder(Path(folder))


def open_folder() -> "OpenFolder | None":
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
