"""One rule's lesson, a frame at a time."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import ClassVar

from lifitutor._app.common.address import Address, number_in
from lifitutor._app.common.screen import BadAddressError, LearnerScreen, Screen
from lifitutor._app.common.taps import Next, Previous, Tap
from lifitutor._app.common.text import href, ui
from lifitutor._app.common.views import Link, ScreenView, View
from lifitutor._app.course.levels import (
    LevelSwitch,
    ResetLevel,
    level_picker,
    level_switch,
    onward_link,
)
from lifitutor._app.lessons.commentary import LessonOpening, LessonStep, commentary, opening
from lifitutor._app.rulings.at_the_club import ClubLead, club_lead, script_outcome
from lifitutor._app.rulings.certainty import CertaintyView, certainty_view
from lifitutor._app.rulings.notes import rule_title
from lifitutor._app.table import TableView, table_view
from lifitutor._app.table import frames as moves
from lifitutor._app.table.frames import Frame, end_of_step, frames_of, start_of_step
from lifitutor._club.model import Club
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._learn.club_lessons import club_steps
from lifitutor._learn.course import Level
from lifitutor._scenario.certainty import Certainty, certainty_of
from lifitutor._scenario.model import PlayedStep
from lifitutor._words import ExplainedError, Lang


class NextStep(Tap, tag="next_step"): ...


class PreviousStep(Tap, tag="previous_step"): ...


class NextPhase(Tap, tag="next_phase"): ...


class PreviousPhase(Tap, tag="previous_phase"): ...


LessonMove = Next | Previous | NextStep | PreviousStep | NextPhase | PreviousPhase

# The frame that each tap leads to, and the key that does the same.
MOVES: dict[LessonMove, tuple[Callable[[Sequence[Frame], int], int], str]] = {
    Next(): (moves.next_frame, "ArrowRight"),
    Previous(): (moves.previous_frame, "ArrowLeft"),
    NextStep(): (moves.next_step, "Shift+ArrowRight"),
    PreviousStep(): (moves.previous_step, "Shift+ArrowLeft"),
    NextPhase(): (moves.next_phase, "Shift+ArrowDown"),
    PreviousPhase(): (moves.previous_phase, "Shift+ArrowUp"),
}


class MoveButton(View):
    label: str
    possible: bool


class LessonView(ScreenView):
    table: TableView
    progress: list[Link]
    moves: dict[str, MoveButton]
    onward: Link
    key_help: str
    levels: LevelSwitch | None = None
    again: str | None = None  # the big button then leads back to the start
    opening: LessonOpening | None = None
    step: LessonStep | None = None


def _steps(club: Club, rule: int) -> tuple[PlayedStep, ...]:
    return tuple(step.played for step in club_steps(club, rule))


@lru_cache(maxsize=128)
def lesson_frames(club: Club, rule: int) -> tuple[Frame, ...]:
    return frames_of(rule, _steps(club, rule)[0].before, _steps(club, rule))


class Lesson(LearnerScreen, frozen=True):
    """Its bookmark counts the steps that are over (`step`), then the frames since (`event`)."""

    name: ClassVar[str] = "lesson"

    rule: int
    frame: int = 0

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        rule = number_in(address, "rule", RULES)
        frames = lesson_frames(club, rule)
        try:
            step = number_in(address, "step", range(frames[-1].step + 1))
            over = end_of_step(frames, step)
            following = sum(frame.step == step + 1 for frame in frames)
            return cls(rule, over + number_in(address, "event", range(following + 1)))
        except ExplainedError as fault:
            raise BadAddressError(fault, nearest=cls(rule)) from fault

    def shown(self, club: Club) -> int:
        """A decision of the club may shorten the lesson while it is open."""
        return min(self.frame, len(lesson_frames(club, self.rule)) - 1)

    def address(self) -> dict[str, str | int]:
        return {"rule": self.rule}

    def bookmark(self, club: Club) -> dict[str, str | int]:
        frames = lesson_frames(club, self.rule)
        frame = frames[self.shown(club)]
        step = frame.step if frame.ends_step else frame.step - 1
        counts = {"step": step, "event": self.shown(club) - end_of_step(frames, step)}
        return {"rule": self.rule, **{name: count for name, count in counts.items() if count}}

    @property
    def level_id(self) -> str:
        return Level(self.rule, "watch").id

    def title(self, lang: Lang) -> str:
        return rule_title(self.rule, lang)

    def tapped(self, club: Club, tap: LessonMove | ResetLevel) -> "Lesson":
        if isinstance(tap, ResetLevel):
            return Lesson(self.rule, progress=self.progress.reset(self.level_id))
        frames = lesson_frames(club, self.rule)
        frame = MOVES[tap][0](frames, self.shown(club))
        if frame < len(frames) - 1:
            return replace(self, frame=frame)
        return replace(self, frame=frame, progress=self.progress.passed(self.level_id, self.rule))

    def likely_next(self, club: Club, lang: Lang) -> Iterator[Screen | str]:
        yield from (self.tapped(club, move) for move in (Next(), NextStep()))
        yield onward_link(self.level_id, lang).href

    def view(self, club: Club, lang: Lang) -> LessonView:
        frames, at = lesson_frames(club, self.rule), self.shown(club)
        frame = frames[at]
        view = replace(
            frame_view(club, frames, at, lang, self._scene_href),
            picker=level_picker(self.level_id, lang),
            levels=level_switch(self.level_id, self.progress.is_done, lang),
        )
        if frame is frames[-1]:
            view = replace(view, onward=onward_link(self.level_id, lang))
        if frame.step == 0:
            first = opening(club, self.rule, lang)
            return replace(view, opening=first, announcement=first.spoken)
        step = _step_view(club, self.rule, frame, lang)
        return replace(view, step=step, announcement=step.spoken)

    def _scene_href(self, step: int) -> str:
        return href(rule=self.rule, step=step - 1, event=1)


def frame_view(
    club: Club, frames: Sequence[Frame], at: int, lang: Lang, scene_href: Callable[[int], str]
) -> LessonView:
    """The table and the controls, with nothing said yet."""
    frame, count = frames[at], frames[-1].step
    return LessonView(
        table=table_view(club, frame.state, lang, frame.spotlight),
        progress=[
            Link(
                str(step),
                scene_href(step),
                hint=ui(lang, "step_of", step=step, count=count),
                current=step == frame.step,
                done=min(1, max(0, (at - first + 1) / (last - first + 1))),
            )
            for step in range(1, count + 1)
            for first, last in [(start_of_step(frames, step), end_of_step(frames, step))]
        ],
        moves={
            move.tag: MoveButton(ui(lang, move.tag), go(frames, at) != at)
            for move, (go, _) in MOVES.items()
        },
        onward=Link(ui(lang, _what_next_brings(frame)), ""),  # with no address, it is `Next`
        keys={key: move for move, (_, key) in MOVES.items()},
        key_help=ui(lang, "key_help"),
    )


def _what_next_brings(frame: Frame) -> str:
    if frame.step == 0:
        return "onward-start"
    if frame.ends_step:
        return "onward-step"
    return "next" if frame.events else "onward-reveal"


def _step_view(club: Club, rule: int, frame: Frame, lang: Lang) -> LessonStep:
    steps, number = club_steps(club, rule), frame.step
    step = steps[number - 1]
    if step.differs and frame.ends_step:
        frame = replace(frame, lead=step.rulings_only_at_the_club or frame.lead)
    view = commentary(club, _steps(club, rule), frame, lang, as_scripted=not step.differs)
    if view.begun:
        view = replace(view, at_club=_club_lead(club, rule, number, lang))
    if not frame.ends_step:
        return view
    return replace(
        view,
        bench=Link(ui(lang, "to_bench"), href(page="bench", lesson=rule, step=number)),
        certainty=_certainty_view(club, rule, number, lang) if step.whole else None,
        script=script_outcome(step, number == len(steps), lang) if step.differs else None,
    )


@lru_cache(maxsize=1024)
def _club_lead(club: Club, rule: int, step: int, lang: Lang) -> ClubLead | None:
    return club_lead(club, club_steps(club, rule)[step - 1], lang)


@lru_cache(maxsize=512)
def _certainty(club: Club, rule: int, step: int) -> Certainty:
    return certainty_of(club_steps(club, rule)[step - 1].played)


@lru_cache(maxsize=1024)
def _certainty_view(club: Club, rule: int, step: int, lang: Lang) -> CertaintyView:
    played = club_steps(club, rule)[step - 1].played
    return certainty_view(club, played, _certainty(club, rule, step), lang, taught=rule)
