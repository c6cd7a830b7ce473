"""The lessons on a Panel page."""

import panel as pn
import param

from lifitutor._app.common.text import ui
from lifitutor._dashboards.club import ClubPath, followed_at
from lifitutor._dashboards.driver import one_of
from lifitutor._dashboards.host import ProgressPath
from lifitutor._dashboards.lessons import STEPPING, LessonsDriver, LessonSource, screen_for
from lifitutor._panel.driven import Driven
from lifitutor._panel.host import PanelHost
from lifitutor._words import Lang


class Lessons(Driven):
    """As `lifitutor.widgets.Lessons`, with parameters in place of traits."""

    rule = param.Parameter(doc="None for a scenario, or when a link has led out of the lessons.")

    _driver: LessonsDriver

    def __init__(
        self,
        rule: LessonSource = None,
        *,
        lang: Lang | None = None,
        club: ClubPath = None,
        progress: ProgressPath = None,
        scenario: LessonSource = None,
    ) -> None:
        followed = followed_at(club)
        first = screen_for(followed.club, one_of("rule", rule, scenario))
        host = PanelHost(first, lang, progress, followed, without_bar=STEPPING)
        menu = pn.widgets.Select(  # type: ignore[no-untyped-call]
            sizing_mode="stretch_width", max_width=560, margin=(0, 0, 8, 0)
        )
        super().__init__(host, LessonsDriver(host), menu)
        self._menu = menu
        self._follow_table()
        host.listeners.append(self._follow_table)
        menu.param.watch(self._picked, "value")

    def press(self, *buttons: str) -> None:
        """Each is one of next, previous, next_step, previous_step, next_phase, previous_phase."""
        self._driver.press(*buttons)

    def play_through(self) -> str:
        """Presses Next through the whole lesson, goes back, and returns the rulings as text."""
        with param.parameterized.batch_call_watchers(self._layout[-1]):
            return self._driver.play_through()

    def _picked(self, _event: object) -> None:
        if not self._following:
            self._driver.pick(self._menu.value)

    def _follow_table(self) -> None:
        driver = self._driver
        away = {"": None} if driver.picked is None else {}
        # New options reset a menu's value, which must not be taken for a visitor's pick.
        self._following = True
        try:
            self._menu.param.update(
                label=ui(driver.lang, "pick_lesson"),
                options=away | dict(driver.menu),
                value=driver.picked,
            )
        finally:
            self._following = False
