"""Checks on what the laboratory's functions are given."""

from collections.abc import Iterable, Mapping
from numbers import Integral

from lifitutor._club.model import Club
from lifitutor._dashboards.club import ClubPath, followed_at, use_club_of_the_lab
from lifitutor._files.errors import Place, quoted
from lifitutor._files.switches import switched
from lifitutor._game.setup import Setup
from lifitutor._laboratory.workers import MOST_JOBS
from lifitutor._words import ExplainedError

use_club_of_the_lab()


def club_at(folder: ClubPath) -> Club:
    """With none, the notebook's."""
    return followed_at(folder).club


def number_among(allowed: range, name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) not in allowed:
        told = {"name": name, "given": quoted(repr(value)), "low": allowed[0], "high": allowed[-1]}
        raise ExplainedError("ui-bad_number", **told)
    return int(value)


def jobs_in(jobs: object) -> int | None:
    return None if jobs is None else number_among(range(1, MOST_JOBS + 1), "jobs", jobs)


def ids_in(name: str, given: object) -> list[str]:
    ids = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for each in ids:
        if not isinstance(each, str):
            raise ExplainedError("python-not-a-card", part=name, given=quoted(repr(each)))
    return list(map(str, ids))


def under_readings(setup: Setup, readings: Mapping[str, str] | None) -> Setup:
    if not isinstance(readings, Mapping | None):
        raise ExplainedError("python-not-readings", given=quoted(repr(readings)))
    for switch, option in (readings or {}).items():
        setup = switched(setup, str(switch), str(option), Place("readings"))
    return setup
