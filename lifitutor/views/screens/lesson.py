"""One rule's lesson, a frame at a time."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import ClassVar

from lifitutor.game.values import replace
from lifitutor.learn.course import Level
from lifitutor.rulebook import rulebook
from lifitutor.scenario.certainty import certainty_of
from lifitutor.scenario.lessons import lesson
from lifitutor.scenario.model import PlayedStep
from lifitutor.scenario.runner import run_scenario
from lifitutor.views import frames as moves
from lifitutor.views.address import Address, number_in
from lifitutor.views.certainty import certainty_view
from lifitutor.views.commentary import commentary, opening
from lifitutor.views.frames import Frame, end_of_step, frames_of, start_of_step
from lifitutor.views.levels import level_picker, level_switch, onward_link
from lifitutor.views.notes import rule_numbers
from lifitutor.views.plain import Json, href, link, ui
from lifitutor.views.screens.screen import BadAddressError, LearnerScreen, Screen
from lifitutor.views.table import table_view
from lifitutor.words import ExplainedError, Lang

# What each tap does, and the key that does the same.
MOVES: dict[str, tuple[Callable[[Sequence[Frame], int], int], str]] = {
    "next": (lambda frames, at: min(at + 1, len(frames) - 1), "ArrowRight"),
    "previous": (lambda frames, at: max(at - 1, 0), "ArrowLeft"),
    "next_step": (moves.next_step, "Shift+ArrowRight"),
    "previous_step": (moves.previous_step, "Shift+ArrowLeft"),
    "next_phase": (moves.next_phase, "Shift+ArrowDown"),
    "previous_phase": (moves.previous_phase, "Shift+ArrowUp"),
}


@cache
def _steps(rule: int) -> tuple[PlayedStep, ...]:
    return run_scenario(lesson(rule))


@cache
def lesson_frames(rule: int) -> tuple[Frame, ...]:
    return frames_of(rule, lesson(rule).start, _steps(rule))


class Lesson(LearnerScreen, frozen=True):
    """Its address counts the steps that are over (`step`), then the frames since (`event`)."""

    name: ClassVar[str] = "lesson"

    rule: int
    frame: int = 0

    @classmethod
    def at(cls, address: Address) -> Screen:
        rule = number_in(address, "rule", rule_numbers())
        frames = lesson_frames(rule)
        try:
            step = number_in(address, "step", range(frames[-1].step + 1))
            over = end_of_step(frames, step)
            following = sum(frame.step == step + 1 for frame in frames)
            return cls(rule, over + number_in(address, "event", range(following + 1)))
        except ExplainedError as fault:
            raise BadAddressError(fault, nearest=cls(rule)) from fault

    def address(self) -> dict[str, str | int]:
        frames = lesson_frames(self.rule)
        frame = frames[self.frame]
        step = frame.step if frame.ends_step else frame.step - 1
        counts = {"step": step, "event": self.frame - end_of_step(frames, step)}
        return {"rule": self.rule, **{name: count for name, count in counts.items() if count}}

    @property
    def place(self) -> str:
        return href(rule=self.rule)

    @property
    def level_id(self) -> str:
        return Level(self.rule, "watch").id

    def title(self, lang: Lang) -> str:
        return f"{self.rule}. {rulebook().rules[self.rule].title[lang]}"

    def tapped(self, tap: Json) -> Screen:
        match tap:
            case {"do": str(move)} if move in MOVES:
                return self._moved_to(MOVES[move][0](lesson_frames(self.rule), self.frame))
            case {"do": "reset_level"}:
                return Lesson(self.rule, progress=self.progress.reset(self.level_id))
        return self

    def _moved_to(self, frame: int) -> Screen:
        if frame < len(lesson_frames(self.rule)) - 1:
            return replace(self, frame=frame)
        return replace(self, frame=frame, progress=self.progress.passed(self.level_id, self.rule))

    def view(self, lang: Lang) -> Json:
        frames = lesson_frames(self.rule)
        frame = frames[self.frame]
        if frame.step == 0:
            story = opening(self.rule, lesson(self.rule), lang)
        else:
            story = commentary(_steps(self.rule), frame, lang)
            story["step"] |= _afterword(self.rule, frame.step, lang) if frame.ends_step else {}
        return {
            **story,
            "table": table_view(frame.state, lang, frame.spotlight),
            "picker": level_picker(self.level_id, lang),
            "levels": level_switch(self.level_id, self.progress.is_done, lang),
            "progress": self._progress(frames, lang),
            "moves": {
                move: {"label": ui(lang, move), "possible": go(frames, self.frame) != self.frame}
                for move, (go, _) in MOVES.items()
            },
            "onward": self._onward(frames, lang),
            "keys": {key: {"do": move} for move, (_, key) in MOVES.items()},
            "key_help": ui(lang, "key_help"),
        }

    def _onward(self, frames: Sequence[Frame], lang: Lang) -> Json:
        """The big button, which says what pressing it will bring."""
        frame = frames[self.frame]
        if frame is frames[-1]:
            return onward_link(self.level_id, lang)
        if frame.step == 0:
            return {"label": ui(lang, "onward-start")}
        if frame.ends_step:
            return {"label": ui(lang, "onward-step")}
        return {"label": ui(lang, "next" if frame.events else "onward-reveal")}

    def _progress(self, frames: Sequence[Frame], lang: Lang) -> list[Json]:
        count = frames[-1].step
        return [
            link(
                str(step),
                href(rule=self.rule, step=step - 1, event=1),
                hint=ui(lang, "step_of", step=step, count=count),
                current=step == frames[self.frame].step,
                done=min(1, max(0, (self.frame - first + 1) / (last - first + 1))),
            )
            for step in range(1, count + 1)
            for first, last in [(start_of_step(frames, step), end_of_step(frames, step))]
        ]


@cache
def _afterword(rule: int, step: int, lang: Lang) -> Json:
    played = _steps(rule)[step - 1]
    return {
        "certainty": certainty_view(played, certainty_of(played), lang, taught=rule),
        "bench": link(ui(lang, "to_bench"), href(page="bench", lesson=rule, step=step)),
    }
