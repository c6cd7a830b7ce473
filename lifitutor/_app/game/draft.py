"""Changes to the club's settings that are not saved yet, with the way back through them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal

import msgspec
from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._club.new_settings import part_of, with_changes
from lifitutor._club.settings import SETTINGS, Settings
from lifitutor._club.watching import OpenFolder
from lifitutor._files.documents import LARGEST_FILE, Document
from lifitutor._files.errors import InputError

Part = Literal[
    "board",
    "photo",
    "dice",
    "opening_hand",
    "decks",
    "game.hand_limit",
    "game.battle",
    "game.victory",
    "game.rules",
]
Changes = dict[Part, Any]

MOST_UNDOS = 300
_MOST_UNDOS_KEPT = 20  # by the browser
_LONGEST_KEPT = 4 * LARGEST_FILE  # characters


class Draft(Struct, frozen=True):
    """It holds only what differs, so that it does not undo what another has saved meanwhile."""

    changes: Changes = {}
    earlier: tuple[Changes, ...] = ()

    def then(self, changes: Mapping[Part, Any]) -> "Draft":
        return Draft({**self.changes, **changes}, (*self.earlier, self.changes)[-MOST_UNDOS:])

    def undone(self) -> "Draft":
        return Draft(self.earlier[-1], self.earlier[:-1]) if self.earlier else self

    def discarded(self) -> "Draft":
        return Draft({}, (*self.earlier, self.changes)[-MOST_UNDOS:])

    def saved_over(self, club: Club) -> "Draft":
        """An undo still leads back to what `club` had."""
        before: Changes = {part: part_of(club.settings, part) for part in self.changes}
        return Draft({}, tuple(before | each for each in self.earlier))

    def as_text(self, club: Club) -> str:
        kept = _Kept(club.name, Draft(self.changes, self.earlier[-_MOST_UNDOS_KEPT:]))
        return msgspec.json.encode(kept).decode()

    @classmethod
    def from_text(cls, club: Club, text: str | None) -> "Draft":
        """Another club may have been served at the same address."""
        try:
            kept = msgspec.json.decode((text or "")[:_LONGEST_KEPT], type=_Kept)
        except (msgspec.DecodeError, RecursionError):
            return cls()
        return kept.draft if kept.club == club.name else cls()


class _Kept(Struct, frozen=True):
    club: str
    draft: Draft


def preview(folder: OpenFolder, club: Club, draft: Draft) -> Club:
    """The club as it would be. Raises `ExplainedError` if it could not be played."""
    if not draft.changes:
        return club
    return _preview(folder, club, msgspec.json.encode(with_changes(club.settings, draft.changes)))


@lru_cache(maxsize=16)
def _preview(folder: OpenFolder, club: Club, settings: bytes) -> Club:
    try:
        return folder.under(Settings(folder.folder, Document.parse(settings, SETTINGS)))
    except InputError as error:
        raise error.without_place() from None
