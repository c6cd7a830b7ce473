"""Shows any screen in a notebook: the front end as an anywidget, joined to a `Visit` of its own."""

from base64 import b64encode
from pathlib import Path

import anywidget
import msgspec
import traitlets

from lifitutor._app import Screen, Visit, front_end
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.views import Json, ScreenView, wire
from lifitutor._club.model import Club
from lifitutor._widgets.club import Followed
from lifitutor._words import Lang


class ScreenHost(anywidget.AnyWidget):
    """The screens in `without_bar` lose the front end's bar, for a dashboard with its own.
    `page` is what the browser was last sent."""

    _esm = front_end()

    # JSON text, since ipywidgets would walk a dictionary in search of binary buffers.
    view = traitlets.Unicode().tag(sync=True)
    taps = traitlets.List[Json]().tag(sync=True)

    def __init__(
        self,
        screen: Screen,
        lang: Lang,
        followed: Followed,
        without_bar: tuple[type[Screen], ...] = (),
        progress_file: Path | None = None,
    ) -> None:
        self.visit = Visit(lang, screen, folder=followed.folder, progress_file=progress_file)
        self._followed = followed
        self._without_bar = without_bar
        super().__init__(view=self._view_as_text(), layout={"width": "100%"})
        self.observe(self._answer, "taps")

    def __repr__(self) -> str:
        return f"<ScreenHost: {self.visit.screen.name}, {self.visit.lang}>"

    @property
    def club(self) -> Club:
        return self._followed.club

    @property
    def content(self) -> ScreenView:
        return self.page.content

    @property
    def body(self) -> ScreenView:
        """The view that the screen frames, or else its own."""
        return getattr(self.content, "body", self.content)

    def tap(self, tap: Tap) -> None:
        """Queues a tap as the browser does. Unlike `Button.click`, it lets exceptions through."""
        self.taps = [msgspec.to_builtins(tap) | {"seq": self.page.visit.acknowledged + 1}]

    def _answer(self, _change: object) -> None:
        self.visit.folder = self._followed.folder
        try:
            self.visit.receive(self.taps)
        finally:
            # A tap that failed is acknowledged too, or the next would reuse its number.
            self.view = self._view_as_text()

    def _view_as_text(self) -> str:
        self.page = self.visit.page()
        view = wire(*self.page)
        if isinstance(self.visit.screen, self._without_bar):
            view["bar"] = None
        text = msgspec.json.encode(view).decode()
        for address, content in self.club.pictures.named_in(text).items():  # no server has them
            text = text.replace(
                f'"{address}"', f'"data:image/webp;base64,{b64encode(content).decode()}"'
            )
        return text
