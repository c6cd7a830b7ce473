"""What a step works with, and what a tap on it comes to."""

from typing import Any, Literal

from msgspec import Struct

from lifitutor._app.game.draft import Changes, Part
from lifitutor._club.model import Club
from lifitutor._club.new_settings import part_of
from lifitutor._game.setup import Setup
from lifitutor._game.sides import Side
from lifitutor._words import Lang, Message, say

StepName = Literal["board", "dice", "battle", "victory", "rules", "cards", "decks", "trial"]


class Focus(Struct, frozen=True):
    """What is picked on the page, and is no part of the game."""

    square: int | None = None
    is_marking: bool = False  # the squares on the photo
    face: tuple[int, int] | None = None  # a lifo, and a place on it
    side: Side = Side.RED
    card: str | None = None  # whose picture is on its way
    page: int = 1


class Desk(Struct, frozen=True):
    """`club` is as it would be with the draft, and `saved` as it is."""

    club: Club
    saved: Club
    focus: Focus

    @property
    def setup(self) -> Setup:
        return self.club.box.setup

    def part(self, part: Part) -> Any:
        return part_of(self.club.settings, part)


class Edit(Struct, frozen=True):
    changes: Changes = {}
    focus: Focus | None = None
    remarks: tuple[Message, ...] = ()


def words(lang: Lang, key: str, /, **args: Any) -> str:
    return say(lang, f"ours-{key}", **args)
