"""Shows any screen on a Panel page: the front end as a component, with a `Visit` of its own."""

import param

from lifitutor._app import Screen, front_end
from lifitutor._dashboards.club import Followed
from lifitutor._dashboards.host import Host, ProgressPath, progress_file_at
from lifitutor._dashboards.language import language
from lifitutor._web.internals import TappedComponent
from lifitutor._words import Lang

# A plain Panel page has no viewport tag, and a phone would shrink it to a third.
_FIT_A_PHONE = """
if (!document.querySelector("meta[name=viewport]")) {
  const viewport = { name: "viewport", content: "width=device-width, initial-scale=1" };
  document.head.append(Object.assign(document.createElement("meta"), viewport));
}
"""


class PanelHost(TappedComponent, Host):
    """It carries its script, since the server is not ours and has no route for it."""

    _esm = front_end() + _FIT_A_PHONE

    view = param.String()

    def __init__(
        self,
        screen: Screen,
        lang: Lang | None,
        progress: ProgressPath,
        followed: Followed,
        without_bar: tuple[type[Screen], ...] = (),
    ) -> None:
        super().__init__(sizing_mode="stretch_width", margin=0)  # type: ignore[no-untyped-call]
        # A page has many visitors, whose answers must not go into its owner's progress.
        file = None if progress is None else progress_file_at(progress)
        self.begin(screen, language(lang), followed, without_bar, file)

    def __repr__(self, depth: int = 0) -> str:
        return f"<PanelHost: {self.visit.screen.name}, {self.visit.lang}>"

    def publish(self, view: str) -> None:
        self.view = view

    def queue(self, taps: list[object]) -> None:
        self.answer(taps)

    def receive(self, taps: list[object]) -> None:
        self.answer(taps)
