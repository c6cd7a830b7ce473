"""The club's part of the app: its public copy as a pickle, its scenarios and its pictures."""

import pickle
from io import BytesIO
from pathlib import Path, PurePath
from typing import Any

from lifitutor._club.model import Club
from lifitutor._files.documents import LARGEST_FILE, content_of
from lifitutor._pocket.host import CLUB_FILE, CLUB_FOLDER


class _Pickler(pickle.Pickler):
    """Paths are moved into the browser's folder, so none tells of the organiser's computer."""

    def __init__(self, file: BytesIO, folder: Path | None) -> None:
        super().__init__(file, protocol=5)
        self._folder = folder

    def reducer_override(self, value: Any) -> Any:
        if not isinstance(value, PurePath):
            return NotImplemented
        assert self._folder is not None
        return Path, (_in_the_browser(value, self._folder),)


def club_files(copy: Club) -> dict[str, bytes]:
    """By their paths in the browser."""
    _Pickler(pickled := BytesIO(), copy.folder).dump(copy)
    files = {CLUB_FILE: pickled.getvalue()}
    for path in copy.scenario_files:
        assert copy.folder is not None
        files[_in_the_browser(path, copy.folder)] = content_of(path, LARGEST_FILE)
    return files


def picture_files(club: Club) -> dict[str, bytes]:
    """Only those that some screen shows."""
    shown = [*club.card_pictures.values(), *([club.photo.picture] if club.photo else [])]
    return club.pictures.named_in(" ".join(picture.address for picture in shown))


def _in_the_browser(path: PurePath, folder: Path) -> str:
    return f"{CLUB_FOLDER}/{path.relative_to(folder).as_posix()}"
