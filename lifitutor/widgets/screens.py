"""What the dashboards over the web app's own screens have in common."""

from os import PathLike
from pathlib import Path
from typing import Any

from lifitutor.learn.progress_file import usual_path
from lifitutor.views import Screen
from lifitutor.views.plain import Prose, href
from lifitutor.views.screens import SCREENS
from lifitutor.widgets.host import ScreenHost
from lifitutor.widgets.language import language
from lifitutor.widgets.texts import wrapped
from lifitutor.words import Lang, say

ProgressPath = str | PathLike[str] | None


class ScreenDashboard(ScreenHost):
    """Its methods send the same taps as the browser. Its links lead on to every other screen."""

    def __init__(self, screen: Screen, lang: Lang | None, progress: ProgressPath) -> None:
        file = usual_path() if progress is None else Path(progress).expanduser().resolve()
        super().__init__(screen, language(lang), progress_file=file)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.visit.screen.place}, {self.lang}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        drawing = super()._repr_mimebundle_(**kwargs)
        assert drawing is not None
        # The text is seen only where the widget is not alive, as in a notebook not yet run.
        return {**drawing[0], "text/plain": f"{self!r}\n{say(self.lang, 'lab-run-the-cell')}"}

    @property
    def lang(self) -> Lang:
        return self.visit.lang

    @lang.setter
    def lang(self, lang: Lang) -> None:
        self.tap("language", lang=language(lang))

    @property
    def says(self) -> str:
        """What a screen reader would say of the last thing that happened."""
        shown = self.shown
        lines = [shown["problem"], shown.get("notice"), shown.get("announcement") or shown["title"]]
        return wrapped(line for line in lines if line)

    def _go(self, screen: Screen) -> None:
        self.tap("go", address=href(**screen.address()))


def screen_at(page: str, **parameters: object) -> Screen:
    """From a cell, a bad parameter is an exception and not only a line on the screen."""
    given = {name: str(value) for name, value in parameters.items() if value is not None}
    return SCREENS[page].at(given)


def plain(pieces: Prose) -> str:
    return "".join(piece if isinstance(piece, str) else piece["text"] for piece in pieces)
