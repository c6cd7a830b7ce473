"""The pictures in a club's folder: of its cards, matched by name, and of its board."""

import hashlib
import re
from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path

from msgspec import Struct

from lifitutor._club.listing import files_in
from lifitutor._files.card_list_words import slug
from lifitutor._files.errors import InputError, quoted
from lifitutor._files.images import CARD_SIDE, PHOTO_SIDE, SUFFIXES, as_webp, size_of
from lifitutor._game.cards import Design
from lifitutor._game.values import replace
from lifitutor._words import Message

FOLDERS = ("pictures", "immagini")
ADDRESS = r"pictures/[0-9a-f]{20}\.webp"
MOST_PICTURES = 2_000
PHOTO_PREFIX = "board-"  # of an uploaded photo, which an undo may still want

_MOST_NAMED = 12
_NOT_READ = (".heic", ".heif", ".avif", ".tif", ".tiff", ".svg")


class Picture(Struct, frozen=True):
    """`stamp` changes when the file does."""

    path: Path
    stamp: tuple[int, int]
    size: tuple[int, int]
    longest: int = CARD_SIDE

    @property
    def address(self) -> str:
        """Relative to the page. It never comes to mean other pixels, so a browser may keep them."""
        named = repr((self.path.name, self.stamp, self.longest)).encode(errors="replace")
        return f"pictures/{hashlib.sha256(named).hexdigest()[:20]}.webp"

    def as_photo(self) -> "Picture":
        return replace(self, longest=PHOTO_SIDE)


class Pictures(Struct, frozen=True, dict=True):
    files: dict[str, Picture] = {}  # by name
    notices: tuple[Message, ...] = ()

    def named(self, name: str) -> Picture | None:
        return self.files.get(name.casefold())

    @cached_property
    def _by_address(self) -> dict[str, Picture]:
        return {
            each.address: each for file in self.files.values() for each in (file, file.as_photo())
        }

    def content(self, address: str) -> bytes | None:
        """None also for a file that turns out to be damaged, or has gone."""
        picture = self._by_address.get(address)
        return _encoded(picture) if picture else None

    def named_in(self, text: str) -> dict[str, bytes]:
        """By address, for a host that cannot be asked for them later."""
        found = {address: self.content(address) for address in set(re.findall(ADDRESS, text))}
        return {address: content for address, content in found.items() if content}


@lru_cache(maxsize=MOST_PICTURES)
def _encoded(picture: Picture) -> bytes | None:
    try:
        return as_webp(picture.path, picture.path.name, picture.longest)
    except InputError:
        return None


def picture_folders(folder: Path) -> list[Path]:
    return [each for name in FOLDERS if (each := _spelt_any_way(folder, name))]


def _spelt_any_way(folder: Path, name: str) -> Path | None:
    spellings = (folder / each for each in (name, name.capitalize(), name.upper()))
    return next((path for path in spellings if path.is_dir()), None)


def picture_files(folder: Path) -> list[Path]:
    return [p for each in picture_folders(folder) for p in files_in(each, SUFFIXES + _NOT_READ)]


def read_pictures(folder: Path, before: Pictures) -> Pictures:
    files, notices, paths = {}, [], picture_files(folder)
    if paths[MOST_PICTURES:]:
        notices.append(Message("picture-too-many", {"count": MOST_PICTURES}))
    for path in paths[:MOST_PICTURES]:
        try:
            stat, known = path.stat(), before.named(path.name)
            stamp = stat.st_mtime_ns, stat.st_size
            is_known = known and (known.path, known.stamp) == (path, stamp)
            size = known.size if known and is_known else size_of(path, path.name)
            files[path.name.casefold()] = Picture(path, stamp, size)
        except InputError as error:
            notices.append(error.message)
        except OSError:
            continue  # it has just been removed
    return Pictures(files, tuple(notices[:_MOST_NAMED]))


def card_pictured(name: str, cards: Mapping[str, Design]) -> Design | None:
    """The card that a file of this name is a picture of."""
    return _by_slug(cards).get(slug(Path(name).stem))


def _by_slug(cards: Mapping[str, Design]) -> dict[str, Design]:
    by_id = {slug(card.id): card for card in cards.values()}
    return by_id | {slug(name): c for c in cards.values() for name in (c.name.en, c.name.it)}


def matched(
    pictures: Pictures, cards: Mapping[str, Design], photo: str | None
) -> tuple[dict[str, Picture], tuple[Message, ...]]:
    """Each card's picture, the newest if it has several, and a word on those that are no card's."""
    known, found, strays = _by_slug(cards), {}, []
    for picture in sorted(pictures.files.values(), key=lambda each: each.stamp):
        name = picture.path.name
        if card := known.get(slug(picture.path.stem)):
            found[card.id] = picture
        elif name.casefold() != (photo or "").casefold() and not name.startswith(PHOTO_PREFIX):
            strays.append(quoted(name))
    named = ", ".join(strays[:_MOST_NAMED] + ["…"] * bool(strays[_MOST_NAMED:]))
    notice = Message("picture-no-card", {"count": len(strays), "names": named})
    return found, (notice,) if strays else ()
