"""What every dashboard has. Only names without an underscore are public, here and in subclasses."""

from collections.abc import Sequence
from typing import Any

import ipywidgets

from lifitutor._app import Screen
from lifitutor._app.common.taps import whole_text
from lifitutor._app.common.text import href
from lifitutor._app.shell.menu import SCREENS
from lifitutor._app.shell.page import Go, SwitchLanguage
from lifitutor._club.model import Club
from lifitutor._dashboards.club import Followed
from lifitutor._dashboards.host import ProgressPath as ProgressPath
from lifitutor._dashboards.host import progress_file_at
from lifitutor._dashboards.language import language
from lifitutor._widgets.host import ScreenHost
from lifitutor._words import Lang, say


class Dashboard(ipywidgets.VBox):  # type: ignore[misc]
    """Its methods send the same taps as the browser. Its links lead on to every other screen."""

    def __init__(self, host: ScreenHost, above: Sequence[ipywidgets.Widget] = ()) -> None:
        self._host = host
        super().__init__([*above, host])

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._host.visit.screen.place}, {self.lang}>"

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, Any]:
        # The text is seen only where the widget is not alive, as in a notebook not yet run.
        hint = say(self.lang, "lab-run-the-cell")
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": f"{self!r}\n{hint}"}

    @property
    def lang(self) -> Lang:
        return self._host.visit.lang

    @lang.setter
    def lang(self, lang: Lang) -> None:
        self._host.tap(SwitchLanguage(language(lang)))

    @property
    def says(self) -> str:
        """What a screen reader would say of the last thing that happened."""
        return self._host.says

    def _go(self, screen: Screen) -> None:
        self._host.tap(Go(href(**screen.bookmark(self._host.club))))


def host_with_progress(
    screen: Screen,
    lang: Lang | None,
    progress: ProgressPath,
    followed: Followed,
    without_bar: tuple[type[Screen], ...] = (),
) -> ScreenHost:
    return ScreenHost(screen, language(lang), followed, without_bar, progress_file_at(progress))


def screen_at(club: Club, page: str, **parameters: object) -> Screen:
    """From a cell, a bad parameter is an exception and not only a line on the screen."""
    given = {name: value for name, value in parameters.items() if value is not None}
    return SCREENS[page].at(club, {name: whole_text(str(value)) for name, value in given.items()})
