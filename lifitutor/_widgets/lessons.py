"""The lessons as an ipywidgets dashboard, to be driven by hand or from a cell."""

from collections.abc import Iterator
from contextlib import contextmanager

import ipywidgets

from lifitutor._app.common.text import ui
from lifitutor._app.lessons.screen import MOVES, Lesson, LessonView, lesson_frames
from lifitutor._app.rulings.notes import rule_title
from lifitutor._app.shell.learner import Learner
from lifitutor._app.shell.page import SwitchLanguage
from lifitutor._game.rules import RULES
from lifitutor._game.state import State
from lifitutor._learn.club_lessons import club_steps
from lifitutor._learn.course import chapters
from lifitutor._widgets.club import ClubPath, followed_at
from lifitutor._widgets.dashboard import Dashboard, ProgressPath, host_with_progress
from lifitutor._widgets.texts import lesson_step_text
from lifitutor._words import ExplainedError, Lang, say


class Lessons(Dashboard):
    """A rule's lesson on the table; by default the first of the course.

    Set `rule` or `lang` and call `press` to do what a visitor does, then read `says` and `state`.
    """

    def __init__(
        self,
        rule: int | None = None,
        *,
        lang: Lang | None = None,
        club: ClubPath = None,
        progress: ProgressPath = None,
    ) -> None:
        first = Lesson(chapters()[0].rules[0] if rule is None else _known(rule))
        host = host_with_progress(first, lang, progress, followed_at(club), without_bar=(Lesson,))
        self._rules = ipywidgets.Dropdown(
            layout={"flex": "1 1 16em", "max_width": "36em"}, style={"description_width": "auto"}
        )
        self._languages = ipywidgets.ToggleButtons(
            options=[("Italiano", "it"), ("English", "en")], style={"button_width": "auto"}
        )
        controls = ipywidgets.HBox(
            [self._rules, self._languages],
            layout={"flex_flow": "row wrap", "justify_content": "space-between"},
        )
        super().__init__(host, [controls])
        self._follow_table()
        self._host.observe(self._follow_table, "view")
        self._rules.observe(self._rule_picked, "value")
        self._languages.observe(self._language_picked, "value")

    def __repr__(self) -> str:
        return f"<Lessons: {self._host.page.whereabouts.address}>"

    @property
    def rule(self) -> int | None:
        """None when a link has led out of the lessons, to the rulebook for instance."""
        screen = self._host.visit.screen
        return screen.rule if isinstance(screen, Lesson) else None

    @rule.setter
    def rule(self, rule: int) -> None:
        self._go(Lesson(_known(rule)))

    @property
    def state(self) -> State:
        """The position on the table."""
        screen = self._lesson()
        return lesson_frames(self._host.club, screen.rule)[screen.shown(self._host.club)].state

    def press(self, *buttons: str) -> None:
        """Each is one of next, previous, next_step, previous_step, next_phase, previous_phase."""
        moves = {move.tag: move for move in MOVES}
        for button in buttons:
            if str(button) not in moves:
                known = ", ".join(moves)
                raise ExplainedError("lab-no-such-button", given=repr(button), known=known)
            self._host.tap(moves[str(button)])

    def play_through(self) -> str:
        """Presses Next through the whole lesson, goes back, and returns the rulings as text.
        It does not tick the lesson, which running a notebook would do for all of them."""
        start = self._lesson()
        steps, passages = club_steps(self._host.club, start.rule), []
        frames = lesson_frames(self._host.club, start.rule)
        with self._host.hold_sync(), self._keeping_no_progress(start):
            self._go(Lesson(start.rule))
            for _ in frames[1:]:
                self.press("next")
                frame, shown = frames[self._lesson().frame], self._host.content
                if isinstance(shown, LessonView) and shown.step and frame.ends_step:
                    heading, step = shown.step.kicker, steps[frame.step - 1].played
                    passages.append(lesson_step_text(self._host.club, heading, step, self.lang))
            passages.append(repr(self))
        return "\n\n".join(passages)

    @contextmanager
    def _keeping_no_progress(self, back_to: Lesson) -> Iterator[None]:
        visit = self._host.visit
        learner, visit.learner = visit.learner, Learner()
        try:
            yield
        finally:
            # The screen holds a copy of the progress, which must not reach the learner's.
            visit.screen, visit.learner = back_to, learner
            self._go(back_to)

    def _lesson(self) -> Lesson:
        if not isinstance(screen := self._host.visit.screen, Lesson):
            raise ExplainedError("lab-no-lesson-open")
        return screen

    def _rule_picked(self, _change: object) -> None:
        if not self._following and self._rules.value is not None:
            self._go(Lesson(self._rules.value))

    def _language_picked(self, _change: object) -> None:
        if not self._following:
            self._host.tap(SwitchLanguage(self._languages.value))

    def _follow_table(self, _change: object = None) -> None:
        # New options reset a dropdown's value, which must not be taken for a visitor's pick.
        self._following = True
        try:
            with self._rules.hold_sync():
                self._rules.description = say(self.lang, "lab-rule")
                self._rules.tooltip = ui(self.lang, "pick_lesson")
                self._rules.options = [(rule_title(rule, self.lang), rule) for rule in RULES]
                self._rules.value = self.rule
            self._languages.value = self.lang
        finally:
            self._following = False


def _known(rule: int) -> int:
    if type(rule) is not int or rule not in RULES:
        raise ExplainedError("file-no-such-rule", rule=repr(rule), last=RULES[-1])
    return rule
