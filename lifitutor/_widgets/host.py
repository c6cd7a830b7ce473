"""Shows any screen in a notebook: the front end as an anywidget, joined to a `Visit` of its own."""

from pathlib import Path

import anywidget
import traitlets

from lifitutor._app import Screen, front_end
from lifitutor._dashboards.club import Followed
from lifitutor._dashboards.host import Host
from lifitutor._words import Lang


class ScreenHost(anywidget.AnyWidget, Host):
    _esm = front_end()

    # JSON text, since ipywidgets would walk a dictionary in search of binary buffers.
    view = traitlets.Unicode().tag(sync=True)
    taps = traitlets.List[object]().tag(sync=True)

    def __init__(
        self,
        screen: Screen,
        lang: Lang,
        followed: Followed,
        without_bar: tuple[type[Screen], ...] = (),
        progress_file: Path | None = None,
    ) -> None:
        super().__init__(layout={"width": "100%"})
        self.begin(screen, lang, followed, without_bar, progress_file)
        self.observe(self._answer, "taps")

    def __repr__(self) -> str:
        return f"<ScreenHost: {self.visit.screen.name}, {self.visit.lang}>"

    def publish(self, view: str) -> None:
        self.view = view

    def queue(self, taps: list[object]) -> None:
        self.taps = taps

    def _answer(self, _change: object) -> None:
        self.answer(self.taps)
