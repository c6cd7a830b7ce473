"""What `Lessons` does: a rule's lesson or any scenario, to be driven by hand or from code."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

from lifitutor._app.lessons.screen import MOVES, Lesson, LessonView, lesson_frames
from lifitutor._app.lessons.walkthrough import Walkthrough, playthrough
from lifitutor._app.rulings.notes import rule_title
from lifitutor._app.shell.learner import Learner
from lifitutor._app.table.frames import Frame, end_of_step
from lifitutor._club.model import Club
from lifitutor._dashboards.driver import Driver, is_whole, readings_apart, shown
from lifitutor._dashboards.host import Host
from lifitutor._dashboards.origins import Origin, handed_out, origin_of
from lifitutor._dashboards.texts import lesson_step_text
from lifitutor._files.documents import Document
from lifitutor._game.rules import RULES
from lifitutor._game.setup import Setup
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._learn.club_lessons import club_lesson, club_steps
from lifitutor._learn.course import chapters
from lifitutor._scenario.loading import scenario_of
from lifitutor._scenario.model import PlayedStep, Scenario
from lifitutor._words import ExplainedError

LessonSource = int | Scenario | str | PathLike[str] | None
Stepping = Lesson | Walkthrough
STEPPING = (Lesson, Walkthrough)
OWN_SCENARIO = 0  # its place in the menu, before the rules


def screen_for(club: Club, given: object) -> Stepping:
    if given is None:
        return Lesson(chapters()[0].rules[0])
    if is_whole(given) or (isinstance(given, str) and given.isdigit()):
        return Lesson(_known_rule(given))
    if isinstance(given, str | PathLike):
        given = scenario_of(Document.read(Path(given).expanduser()), box=club.box)
    if not isinstance(given, Scenario):
        raise ExplainedError("lab-not-a-lesson", given=shown(given))
    if fault := playthrough(given).fault:
        raise fault
    return Walkthrough(given)


class LessonsDriver(Driver):
    """When a link has led out of the lessons, the values are those of the one that was left."""

    VALUES = (*Driver.VALUES, "rule")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._own: Walkthrough | None = None
        self._follow()
        host.listeners.append(self._follow)

    def __repr__(self) -> str:
        if isinstance(screen := self.host.visit.screen, Walkthrough):
            return (
                f"<Lessons: {screen.title(self.lang)}, {self.step}/{self.last_step}, {self.lang}>"
            )
        return f"<Lessons: {self.host.page.whereabouts.address}>"

    def _follow(self) -> None:
        if isinstance(screen := self.host.visit.screen, Stepping):
            self._screen: Stepping = screen
            if isinstance(screen, Walkthrough) and screen.rule is None:
                self._own = screen

    @property
    def rule(self) -> int | None:
        screen = self.host.visit.screen
        return screen.rule if isinstance(screen, Stepping) else None

    @rule.setter
    def rule(self, rule: object) -> None:
        self._open(Lesson(_known_rule(rule)))

    @property
    def scenario(self) -> Scenario:
        screen = self._screen
        return (
            _script(self.host.club, screen.rule) if isinstance(screen, Lesson) else screen.scenario
        )

    @scenario.setter
    def scenario(self, given: object) -> None:
        self._open(screen_for(self.host.club, given))

    @property
    def step(self) -> int:
        return self._frame().step

    @step.setter
    def step(self, step: object) -> None:
        self._go_to(end_of_step(self._frames(), self._known_step(step)))

    @property
    def last_step(self) -> int:
        return self._frames()[-1].step

    @property
    def state(self) -> State:
        frame = self._frame()
        over = frame.step if frame.ends_step else frame.step - 1
        return handed_out(frame.state, Origin(self.scenario, over))

    @state.setter
    def state(self, state: object) -> None:
        if not isinstance(state, State):
            raise ExplainedError("lab-not-a-state", given=shown(state))
        if state == self.state:
            return
        if (frame := _frame_with(self._frames(), state)) is not None:
            self._go_to(frame)
            return
        origin = origin_of(state)
        if not origin or (frame := _frame_with(playthrough(origin.scenario).frames, state)) is None:
            raise ExplainedError("lab-state-elsewhere")
        self._open(Walkthrough(origin.scenario, frame))

    @property
    def menu(self) -> list[tuple[str, int]]:
        """The rules, after the last scenario that was opened, so that there is a way back to it."""
        own = [(self._own.title(self.lang), OWN_SCENARIO)] if self._own else []
        return [*own, *((rule_title(rule, self.lang), rule) for rule in RULES)]

    @property
    def picked(self) -> int | None:
        return OWN_SCENARIO if self.host.visit.screen is self._own else self.rule

    def pick(self, entry: int | None) -> None:
        if entry is not None and entry != self.picked:
            self._open(self._own if self._own and entry == OWN_SCENARIO else Lesson(entry))

    def press(self, *buttons: str) -> None:
        moves = {move.tag: move for move in MOVES}
        for button in buttons:
            if str(button) not in moves:
                known = ", ".join(moves)
                raise ExplainedError("lab-no-such-button", given=repr(button), known=known)
            self.host.tap(moves[str(button)])

    def play_through(self) -> str:
        if not isinstance(self.host.visit.screen, Stepping):
            raise ExplainedError("lab-no-lesson-open")
        host, steps, passages = self.host, self._steps(), []
        stops = [frame for frame in self._frames()[1:] if not frame.is_passed_over]
        with self._unwatched_and_keeping_no_progress():
            for _ in stops:
                self.press("next")
                frame, view = self._frame(), host.content
                if isinstance(view, LessonView) and view.step and frame.ends_step:
                    heading, step = view.step.kicker, steps[frame.step - 1]
                    passages.append(lesson_step_text(host.club, heading, step, self.lang))
            passages.append(repr(self))
        return "\n\n".join(passages)

    @contextmanager
    def _unwatched_and_keeping_no_progress(self) -> Iterator[None]:
        """From the first frame, and then back to where it was."""
        host, back_to = self.host, self._screen
        learner, host.visit.learner = host.visit.learner, Learner()
        listeners, host.listeners = host.listeners, [self._follow]
        try:
            self._go_to(0)
            yield
        finally:
            host.visit.learner, host.listeners = learner, listeners
            host.put_on_show(back_to)

    def _setup(self) -> Setup:
        return self.scenario.start.setup

    def _replay_under(self, setup: Setup) -> None:
        scenario, screen = self.scenario, self._screen
        if screen.rule and not readings_apart(
            setup, _script(self.host.club, screen.rule).start.setup
        ):
            screen, frames = Lesson(screen.rule), lesson_frames(self.host.club, screen.rule)
        else:
            scenario = replace(scenario, start=replace(scenario.start, setup=setup))
            screen = Walkthrough(scenario, rule=screen.rule, as_scripted=False)
            frames = playthrough(scenario).frames
        frame = end_of_step(frames, min(self.step, frames[-1].step))
        self.host.put_on_show(replace(screen, frame=frame))

    def _open(self, screen: Stepping) -> None:
        self._readings_given = {}
        self.host.put_on_show(screen)

    def _go_to(self, frame: int) -> None:
        self.host.put_on_show(replace(self._screen, frame=frame))

    def _frames(self) -> tuple[Frame, ...]:
        if isinstance(screen := self._screen, Lesson):
            return lesson_frames(self.host.club, screen.rule)
        return playthrough(screen.scenario).frames

    def _frame(self) -> Frame:
        screen = self._screen
        at = screen.shown(self.host.club) if isinstance(screen, Lesson) else screen.frame
        return self._frames()[at]

    def _steps(self) -> tuple[PlayedStep, ...]:
        if isinstance(screen := self._screen, Lesson):
            return tuple(step.played for step in club_steps(self.host.club, screen.rule))
        return playthrough(screen.scenario).steps


@lru_cache(maxsize=128)
def _script(club: Club, rule: int) -> Scenario:
    """With the start that it has under the club's decisions."""
    lesson = club_lesson(club, rule)
    return replace(lesson.script, start=lesson.steps[0].played.before)


def _frame_with(frames: tuple[Frame, ...], state: State) -> int | None:
    """The end of a step, if there is one with this state."""
    found = [index for index, frame in enumerate(frames) if frame.state == state]
    return min(found, key=lambda index: not frames[index].ends_step, default=None)


def _known_rule(rule: Any) -> int:
    if not is_whole(rule) or rule not in RULES:
        raise ExplainedError("file-no-such-rule", rule=shown(rule), last=RULES[-1])
    return int(rule)
