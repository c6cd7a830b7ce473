"""What every screen has. A screen is an immutable value: a tap gives a new one."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import ClassVar, Never, Self, get_args, get_type_hints

from msgspec import Struct

from lifitutor._app.common.address import Address
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import href, ui
from lifitutor._app.common.views import ScreenView, View
from lifitutor._club.model import Club
from lifitutor._club.watching import OpenFolder
from lifitutor._game.values import replace
from lifitutor._learn.progress import Progress
from lifitutor._words import ExplainedError, Lang, Message


class Screen(Struct, frozen=True):
    name: ClassVar[str]
    has_bar: ClassVar[bool] = True
    is_in_the_pocket: ClassVar[bool] = True  # not if it is only for the organiser's computer

    @classmethod
    def at(cls, club: Club, address: Address) -> "Screen":
        """The screen that an address means. Raises `ExplainedError` if it means none."""
        return cls()

    def address(self) -> dict[str, str | int]:
        return {"page": self.name}

    def bookmark(self, club: Club) -> dict[str, str | int]:
        """The address, with anything in it that only the club can tell."""
        return self.address()

    @property
    def place(self) -> str:
        """What the browser's Back returns to. Moves within one place share a history entry."""
        return href(**self.address())

    def title(self, lang: Lang) -> str:
        return ui(lang, f"menu-{self.name}")

    def view(self, club: Club, lang: Lang) -> ScreenView:
        raise NotImplementedError

    def tapped(self, club: Club, tap: Never) -> "Screen":
        """A screen gives `tap` the union of the taps that it takes, and is sent no other."""
        return self

    def likely_next(self, club: Club, lang: Lang) -> Iterable["Screen | str"]:
        """The screens or addresses that a tap may well lead to, the likeliest first. The pocket
        app views them while the visitor reads, so that what is slow about them is cached."""
        return ()

    def up_to_date(self, club: Club) -> "Screen":
        """The club may have changed since. The visit asks this before each tap and each view."""
        return self


class LearnerScreen(Screen, frozen=True, kw_only=True):
    """The visit gives it the learner's progress, and keeps whatever a tap adds to that.

    `to_count` is for the club's tally: the rule of each answer just given, and whether it was
    right. `progress` will not do, as it leaves out a right answer on a level done before.
    """

    progress: Progress = Progress()
    to_count: tuple[tuple[int, bool], ...] = ()

    def with_progress(self, progress: Progress) -> "LearnerScreen":
        return replace(self, progress=progress, to_count=())

    def with_answer(self, rule: int, right: bool, level_id: str | None = None) -> Self:
        if level_id is None:
            progress = self.progress.answered(rule, right)
        else:
            progress = (self.progress.passed if right else self.progress.missed)(level_id, rule)
        return replace(self, progress=progress, to_count=(*self.to_count, (rule, right)))


class JudgeScreen(Screen, frozen=True, kw_only=True):
    """The visit lends it the folder and the pass, and adds `judge` to its view."""

    folder: OpenFolder | None = None
    held_pass: str | None = None

    def with_pass(self, folder: OpenFolder | None, held_pass: str | None) -> "JudgeScreen":
        return replace(self, folder=folder, held_pass=held_pass)

    def standing(self, refusal: Message | None) -> Message | None:
        """The refusal of a save, unless what it asked for has been done since."""
        if self.folder and refusal and refusal.key in ("club-passphrase-needed", "store-not-saved"):
            with suppress(ExplainedError):
                self.folder.as_judge(self.held_pass)
                return None
        return refusal


@cache
def taps_of(screen: type[Screen]) -> tuple[type[Tap], ...]:
    taken = get_type_hints(screen.tapped)["tap"]
    return () if taken is Never else get_args(taken) or (taken,)


class Whereabouts(View):
    """What the page needs in order to draw a screen and to keep its address."""

    screen: str
    place: str
    address: str
    title: str


def whereabouts(club: Club, screen: Screen, lang: Lang) -> Whereabouts:
    title = f"{screen.title(lang)} · {ui(lang, 'product')}"
    return Whereabouts(screen.name, screen.place, href(**screen.bookmark(club), lang=lang), title)


class BadAddressError(ExplainedError):
    """An address that is partly right, with the screen to show in its place."""

    def __init__(self, fault: ExplainedError, nearest: Screen) -> None:
        super().__init__(fault.message.key, **fault.message.args)
        self.nearest = nearest
