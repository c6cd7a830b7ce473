"""What every screen has. A screen is an immutable value: a tap gives a new one."""

from typing import ClassVar, Self

from msgspec import Struct

from lifitutor._app.common.address import Address
from lifitutor._app.common.text import Json, href, ui
from lifitutor._club.model import Club
from lifitutor._club.watching import OpenFolder
from lifitutor._game.values import replace
from lifitutor._learn.progress import Progress
from lifitutor._words import ExplainedError, Lang


class Screen(Struct, frozen=True):
    name: ClassVar[str]
    has_bar: ClassVar[bool] = True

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

    def view(self, club: Club, lang: Lang) -> Json:
        """What the screen's drawing function needs.

        The shared front end also reads `table`, `keys` (key name to tap), `announcement` (for
        screen readers) and `picker` (a title in the bar that opens a list).

        A screen that wants the browser to keep a text for it gives `kept`: None at first, which
        brings the tap `{"do": "recall", "kept": text or None}`, and after that the text to store.
        """
        raise NotImplementedError

    def tapped(self, club: Club, tap: Json) -> "Screen":
        return self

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
    """The visit lends it the folder and the pass for each tap, and adds `judge` to its view."""

    folder: OpenFolder | None = None
    held_pass: str | None = None

    def with_pass(self, folder: OpenFolder | None, held_pass: str | None) -> "JudgeScreen":
        return replace(self, folder=folder, held_pass=held_pass)


def screen_view(club: Club, screen: Screen, lang: Lang) -> Json:
    """Its own view, with what the page needs in order to draw it and to keep its address."""
    return {
        "screen": screen.name,
        "place": screen.place,
        "address": href(**screen.bookmark(club), lang=lang),
        "title": f"{screen.title(lang)} · {ui(lang, 'product')}",
        **screen.view(club, lang),
    }


class BadAddressError(ExplainedError):
    """An address that is partly right, with the screen to show in its place."""

    def __init__(self, fault: ExplainedError, nearest: Screen) -> None:
        super().__init__(fault.message.key, **fault.message.args)
        self.nearest = nearest
