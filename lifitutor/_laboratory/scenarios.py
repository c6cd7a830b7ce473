"""A scenario from a file or a text, in the starter game or a club's."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from lifitutor._club.opening import open_club
from lifitutor._files.documents import Document
from lifitutor._game.setup import GameSet
from lifitutor._scenario.loading import scenario_of
from lifitutor._scenario.model import Scenario

_Path = str | PathLike[str]


def load_scenario(
    path: _Path, readings: Mapping[str, str] | None = None, *, club: _Path | None = None
) -> Scenario:
    """The scenario in a file. `readings` take the place of those that the file sets. The folder
    of a `club` gives the cards, the board and the decisions that the file does not."""
    return scenario_of(Document.read(Path(path)), readings, _box_at(club))


def parse_scenario(
    text: str, readings: Mapping[str, str] | None = None, *, club: _Path | None = None
) -> Scenario:
    """The scenario in a YAML text."""
    document = Document.parse(text.encode(errors="replace"), "scenario")
    return scenario_of(document, readings, _box_at(club))


def _box_at(club: _Path | None) -> GameSet | None:
    folder = open_club(None if club is None else Path(club).expanduser())
    return folder.club.box if folder else None
