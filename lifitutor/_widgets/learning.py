"""The course and the drills in a notebook. They share one progress file."""

from lifitutor._app.common.taps import Next
from lifitutor._app.common.text import text_of
from lifitutor._app.common.views import Link
from lifitutor._app.course.levels import ResetLevel, Retry, level_href
from lifitutor._app.course.predict import PredictView
from lifitutor._app.course.question import Asked, GiveAnswer, QuestionView
from lifitutor._app.drills.exam import ConfirmAnswer, ExamQuestionView
from lifitutor._app.drills.screen import DrillListView
from lifitutor._app.shell.page import Go
from lifitutor._dashboards.club import ClubPath, followed_at
from lifitutor._dashboards.texts import wrapped
from lifitutor._learn.course import levels, levels_by_id
from lifitutor._widgets.dashboard import Dashboard, ProgressPath, host_with_progress, screen_at
from lifitutor._words import ExplainedError, Lang


class _Quiz(Dashboard):
    @property
    def question(self) -> str:
        """The question on the table, with its numbered choices."""
        asked = self._asked()
        lines = [
            *text_of(asked.scene).strip().splitlines(),
            *(deed.text for deed in asked.deeds),
            *(f"{each.basis.label}: {text_of(each.text)}" for each in asked.premises),
            text_of(asked.ask),
            *(f"  {n}. {choice.text}" for n, choice in enumerate(asked.choices, start=1)),
        ]
        return wrapped(line for line in lines if line)

    def answer(self, choice: int) -> None:
        """Picks a choice by its number, from 1. In an exam it also confirms it."""
        count = len(self._asked().choices)
        if type(choice) is not int or not 1 <= choice <= count:
            raise ExplainedError("lab-no-such-choice", given=repr(choice), count=count)
        self._host.tap(GiveAnswer(choice - 1))
        if isinstance(shown := self._host.content, ExamQuestionView) and shown.sitting:
            self._host.tap(ConfirmAnswer())

    def next(self) -> None:
        """Presses the big button."""
        shown = self._host.content
        onward = getattr(shown, "onward", None) or getattr(self._host.body, "onward", None)
        if isinstance(onward, Link) and onward.href:
            self._host.tap(Go(onward.href))
        else:
            self._host.tap(Retry() if isinstance(shown, PredictView) and shown.retry else Next())

    def _asked(self) -> Asked:
        if not isinstance(body := self._host.body, QuestionView):
            raise ExplainedError("lab-no-question")
        return body.question


class Course(_Quiz):
    """The course, or one `level` of it such as "14.predict".

    `progress` is the file to keep it in; by default the one in the user's data folder.
    """

    def __init__(
        self,
        level: str | None = None,
        *,
        lang: Lang | None = None,
        progress: ProgressPath = None,
        club: ClubPath = None,
    ) -> None:
        followed = followed_at(club)
        screen = screen_at(followed.club, "course")
        super().__init__(host_with_progress(screen, lang, progress, followed))
        if level is not None:
            self.show(level)

    @property
    def done(self) -> list[str]:
        """The levels that are done, here or in another notebook, in the course's order."""
        learner = self._host.visit.learner
        learner.merge_file()
        return [level.id for level in levels() if learner.progress.is_done(level.id)]

    def show(self, level: str) -> None:
        """Opens a level, such as "14.watch", "14.predict" or "14.do"."""
        if not isinstance(level, str) or level not in levels_by_id():
            raise ExplainedError("lab-no-such-level", given=repr(level))
        self._host.tap(Go(level_href(levels_by_id()[level])))

    def reset(self, level: str) -> None:
        """Opens that level and takes away its tick."""
        self.show(level)
        self._host.tap(ResetLevel())


class Drills(_Quiz):
    """Endless drills on a `rule`, or the list of rules. A `seed` gives the same ones each time.

    `kind` is "any", "yes-no" or one that the rule has, such as "count". By default it is "any",
    or with a seed "yes-no".
    """

    def __init__(
        self,
        rule: int | None = None,
        *,
        seed: int | None = None,
        lang: Lang | None = None,
        progress: ProgressPath = None,
        club: ClubPath = None,
        kind: str | None = None,
    ) -> None:
        followed = followed_at(club)
        screen = screen_at(followed.club, "drill", rule=rule, seed=seed, kind=kind)
        super().__init__(host_with_progress(screen, lang, progress, followed))

    def review(self) -> list[int]:
        """Opens "Review my mistakes", and returns the rules that are due. `next` starts it."""
        self._go(screen_at(self._host.club, "review"))
        shown = self._host.content
        assert isinstance(shown, DrillListView)
        return [rule.number for rule in shown.groups[0].rules if rule.number] if shown.start else []

    def exam(
        self, level: str = "player", *, seed: int | None = None, kind: str | None = None
    ) -> None:
        """Starts an exam at "player" or "judge" level. Its `kind` is "any" or "yes-no"."""
        self._go(screen_at(self._host.club, "exam", level=level, seed=seed, kind=kind))
