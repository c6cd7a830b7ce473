"""A `Visit` inside somebody else's page. Each toolkit adds the two values of the front end."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path

import msgspec

from lifitutor._app import Screen, Visit
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.views import ScreenView, wire
from lifitutor._club.model import Club
from lifitutor._dashboards.club import Followed
from lifitutor._dashboards.texts import wrapped
from lifitutor._learn.progress_file import usual_path
from lifitutor._words import Lang

ProgressPath = str | PathLike[str] | None


def progress_file_at(path: ProgressPath) -> Path:
    return usual_path() if path is None else Path(path).expanduser().resolve()


class Host:
    """The screens in `without_bar` lose the front end's bar, for a dashboard with its own.
    `page` is what the browser was last sent, and `listeners` are called after each such."""

    def begin(
        self,
        screen: Screen,
        lang: Lang,
        followed: Followed,
        without_bar: tuple[type[Screen], ...],
        progress_file: Path | None,
    ) -> None:
        """In place of `__init__`, which belongs to the toolkit."""
        self.visit = Visit(lang, screen, folder=followed.folder, progress_file=progress_file)
        self.listeners: list[Callable[[], None]] = []
        self._followed, self._without_bar = followed, without_bar
        self.redraw()

    def publish(self, view: str) -> None:
        raise NotImplementedError

    def queue(self, taps: list[object]) -> None:
        """Sets the value that the browser would."""
        raise NotImplementedError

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

    @property
    def says(self) -> str:
        spoken = self.body.announcement or self.page.whereabouts.title
        lines = [self.page.visit.problem, getattr(self.content, "notice", None), spoken]
        return wrapped(line for line in lines if line)

    def tap(self, tap: Tap) -> None:
        """Queues a tap as the browser does. Unlike `Button.click`, it lets exceptions through."""
        self.queue([msgspec.to_builtins(tap) | {"seq": self.page.visit.acknowledged + 1}])

    def answer(self, taps: Iterable[object]) -> None:
        self.visit.folder = self._followed.folder
        try:
            self.visit.receive(taps)
        finally:
            # A tap that failed is acknowledged too, or the next would reuse its number.
            self.redraw()

    def put_on_show(self, screen: Screen) -> None:
        self.visit.show(screen)
        self.redraw()

    def redraw(self) -> None:
        self.visit.folder = self._followed.folder
        self.page = self.visit.page()
        view = wire(*self.page)
        if isinstance(self.visit.screen, self._without_bar):
            view["bar"] = None
        text = msgspec.json.encode(view).decode()
        for address, content in self.club.pictures.named_in(text).items():  # no server has them
            text = text.replace(
                f'"{address}"', f'"data:image/webp;base64,{b64encode(content).decode()}"'
            )
        self.publish(text)
        for listener in self.listeners:
            listener()
