"""The lessons as an ipywidgets dashboard, to be driven by hand or from a cell."""

import ipywidgets

from lifitutor._app.common.text import ui
from lifitutor._dashboards.club import ClubPath, followed_at
from lifitutor._dashboards.driver import one_of
from lifitutor._dashboards.host import ProgressPath
from lifitutor._dashboards.language import LANGUAGE_NAMES
from lifitutor._dashboards.lessons import STEPPING, LessonsDriver, LessonSource, screen_for
from lifitutor._widgets.dashboard import host_with_progress
from lifitutor._widgets.driven import Driven
from lifitutor._words import Lang, say


class Lessons(Driven):
    """A rule's lesson on the table, by default the first of the course; or a scenario, or a file.

    Set `rule` or `lang` and call `press` to do what a visitor does, then read `says`.
    `scenario`, `state`, `step`, `last_step` and `readings` are traits.
    """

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
        host = host_with_progress(first, lang, progress, followed, without_bar=STEPPING)
        self._rules = ipywidgets.Dropdown(
            layout={"flex": "1 1 16em", "max_width": "36em"}, style={"description_width": "auto"}
        )
        self._languages = ipywidgets.ToggleButtons(
            options=list(LANGUAGE_NAMES.items()), style={"button_width": "auto"}
        )
        controls = ipywidgets.HBox(
            [self._rules, self._languages],
            layout={"flex_flow": "row wrap", "justify_content": "space-between"},
        )
        driver = LessonsDriver(host)
        host.listeners.append(self._follow_table)
        super().__init__(host, driver, [controls])
        self._follow_table()
        self._rules.observe(self._rule_picked, "value")
        self._languages.observe(self._language_picked, "value")

    @property
    def rule(self) -> int | None:
        """None for a scenario, or when a link has led out of the lessons."""
        return self._driver.rule

    @rule.setter
    def rule(self, rule: int) -> None:
        self._driver.rule = rule

    def press(self, *buttons: str) -> None:
        """Each is one of next, previous, next_step, previous_step, next_phase, previous_phase."""
        self._driver.press(*buttons)

    def play_through(self) -> str:
        """Presses Next through the whole lesson, goes back, and returns the rulings as text.
        It does not tick the lesson, which running a notebook would do for all of them."""
        with self._host.hold_sync():
            return self._driver.play_through()

    def _rule_picked(self, _change: object) -> None:
        if not self._following:
            self._driver.pick(self._rules.value)

    def _language_picked(self, _change: object) -> None:
        if not self._following:
            self.lang = self._languages.value

    def _follow_table(self) -> None:
        # New options reset a dropdown's value, which must not be taken for a visitor's pick.
        self._following = True
        try:
            with self._rules.hold_sync():
                self._rules.description = say(self.lang, "lab-lesson")
                self._rules.tooltip = ui(self.lang, "pick_lesson")
                self._rules.options = self._driver.menu
                self._rules.value = self._driver.picked
            self._languages.value = self.lang
        finally:
            self._following = False
