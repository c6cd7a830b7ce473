"""Puts an uploaded picture in the club's folder, encoded anew."""

import hashlib
from pathlib import Path

from lifitutor._club.pictures import (
    FOLDERS,
    MOST_PICTURES,
    PHOTO_PREFIX,
    card_pictured,
    picture_files,
    picture_folders,
)
from lifitutor._club.writing import back_up_files, explaining, write_whole
from lifitutor._files.card_list_words import slug
from lifitutor._files.images import CARD_SIDE, PHOTO_SIDE, as_webp
from lifitutor._game.cards import Design
from lifitutor._words import ExplainedError

_LONGEST_STEM = 200  # bytes


def put_card_picture(folder: Path, card: Design, name: str, content: bytes) -> None:
    """The pictures that the card had go to the backups."""
    if len((stem := slug(card.name.it)).encode()) > _LONGEST_STEM:
        raise ExplainedError("picture-name-too-long", card=card)
    _put(folder, f"{stem}.webp", as_webp(content, name, CARD_SIDE), _pictures_of(folder, card))


def remove_card_picture(folder: Path, card: Design) -> None:
    with explaining(folder):
        back_up_files(folder, old := _pictures_of(folder, card))
        for path in old:
            path.unlink()


def put_photo(folder: Path, name: str, content: bytes) -> str:
    """Gives the name of its file."""
    photo = as_webp(content, name, PHOTO_SIDE)
    file = f"{PHOTO_PREFIX}{hashlib.sha256(photo).hexdigest()[:8]}.webp"
    _put(folder, file, photo, [])
    return file


def _pictures_of(folder: Path, card: Design) -> list[Path]:
    return [path for path in picture_files(folder) if card_pictured(path.name, {card.id: card})]


def _put(folder: Path, name: str, content: bytes, old: list[Path]) -> None:
    if len(picture_files(folder)) - len(old) >= MOST_PICTURES:
        raise ExplainedError("picture-too-many", count=MOST_PICTURES)
    with explaining(folder):
        home = next(iter(picture_folders(folder)), folder / FOLDERS[0])
        home.mkdir(exist_ok=True)
        back_up_files(folder, old)
        write_whole(home / name, content, removing=[p for p in old if p != home / name])
