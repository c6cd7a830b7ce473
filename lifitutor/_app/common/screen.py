"""What every screen has. A screen is an immutable value: a tap gives a new one."""

from typing import ClassVar

from msgspec import Struct

from lifitutor._app.common.address import Address
from lifitutor._app.common.text import Json, href, ui
from lifitutor._game.values import replace
from lifitutor._learn.progress import Progress
from lifitutor._words import ExplainedError, Lang


class Screen(Struct, frozen=True):
    name: ClassVar[str]
    has_bar: ClassVar[bool] = True

    @classmethod
    def at(cls, address: Address) -> "Screen":
        """The screen that an address means. Raises `ExplainedError` if it means none."""
        return cls()

    def address(self) -> dict[str, str | int]:
        return {"page": self.name}

    @property
    def place(self) -> str:
        """What the browser's Back returns to. Moves within one place share a history entry."""
        return href(**self.address())

    def title(self, lang: Lang) -> str:
        return ui(lang, f"menu-{self.name}")

    def view(self, lang: Lang) -> Json:
        """What the screen's drawing function needs.

        The shared front end also reads `table`, `keys` (key name to tap), `announcement` (for
        screen readers) and `picker` (a title in the bar that opens a list).

        A screen that wants the browser to keep a text for it gives `kept`: None at first, which
        brings the tap `{"do": "recall", "kept": text or None}`, and after that the text to store.
        """
        raise NotImplementedError

    def tapped(self, tap: Json) -> "Screen":
        return self

    def up_to_date(self) -> "Screen":
        """The club may have changed since. The visit asks this before each tap and each view."""
        return self


class LearnerScreen(Screen, frozen=True, kw_only=True):
    """The visit gives it the learner's progress, and keeps whatever a tap adds to that."""

    progress: Progress = Progress()

    def with_progress(self, progress: Progress) -> "LearnerScreen":
        return replace(self, progress=progress)


class JudgeScreen(Screen, frozen=True, kw_only=True):
    """The visit lends it the judge's pass for each tap, and adds `judge` to its view."""

    held_pass: str | None = None

    def with_pass(self, held_pass: str | None) -> "JudgeScreen":
        return self if held_pass == self.held_pass else replace(self, held_pass=held_pass)


def screen_view(screen: Screen, lang: Lang) -> Json:
    """Its own view, with what the page needs in order to draw it and to keep its address."""
    return {
        "screen": screen.name,
        "place": screen.place,
        "address": href(**screen.address(), lang=lang),
        "title": f"{screen.title(lang)} · {ui(lang, 'product')}",
        **screen.view(lang),
    }


class BadAddressError(ExplainedError):
    """An address that is partly right, with the screen to show in its place."""

    def __init__(self, fault: ExplainedError, nearest: Screen) -> None:
        super().__init__(fault.message.key, **fault.message.args)
        self.nearest = nearest
