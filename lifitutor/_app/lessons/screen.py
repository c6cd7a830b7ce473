"""One rule's lesson, a frame at a time."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import ClassVar

from lifitutor._app.common.address import Address, number_in
from lifitutor._app.common.screen import BadAddressError, LearnerScreen, Screen
from lifitutor._app.common.text import Json, href, link, ui
from lifitutor._app.course.levels import level_picker, level_switch, onward_link
from lifitutor._app.lessons.commentary import commentary, opening
from lifitutor._app.rulings.at_the_club import club_lead, script_outcome
from lifitutor._app.rulings.certainty import certainty_view
from lifitutor._app.rulings.notes import rule_title
from lifitutor._app.table import frames as moves
from lifitutor._app.table import table_view
from lifitutor._app.table.frames import Frame, end_of_step, frames_of, start_of_step
from lifitutor._club.model import Club
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._learn.club_lessons import club_steps
from lifitutor._learn.course import Level
from lifitutor._scenario.certainty import Certainty, certainty_of
from lifitutor._scenario.lessons import lesson
from lifitutor._scenario.model import PlayedStep
from lifitutor._words import ExplainedError, Lang

# What each tap does, and the key that does the same.
MOVES: dict[str, tuple[Callable[[Sequence[Frame], int], int], str]] = {
    "next": (lambda frames, at: min(at + 1, len(frames) - 1), "ArrowRight"),
    "previous": (lambda frames, at: max(at - 1, 0), "ArrowLeft"),
    "next_step": (moves.next_step, "Shift+ArrowRight"),
    "previous_step": (moves.previous_step, "Shift+ArrowLeft"),
    "next_phase": (moves.next_phase, "Shift+ArrowDown"),
    "previous_phase": (moves.previous_phase, "Shift+ArrowUp"),
}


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

    def tapped(self, club: Club, tap: Json) -> Screen:
        match tap:
            case {"do": str(move)} if move in MOVES:
                return self._moved_to(
                    club, MOVES[move][0](lesson_frames(club, self.rule), self.shown(club))
                )
            case {"do": "reset_level"}:
                return Lesson(self.rule, progress=self.progress.reset(self.level_id))
        return self

    def _moved_to(self, club: Club, frame: int) -> Screen:
        if frame < len(lesson_frames(club, self.rule)) - 1:
            return replace(self, frame=frame)
        return replace(self, frame=frame, progress=self.progress.passed(self.level_id, self.rule))

    def view(self, club: Club, lang: Lang) -> Json:
        frames = lesson_frames(club, self.rule)
        frame = frames[self.shown(club)]
        if frame.step == 0:
            story = opening(club, self.rule, lesson(self.rule), lang)
        else:
            story = _step_story(club, self.rule, frame, lang)
        return {
            **story,
            "table": table_view(club, frame.state, lang, frame.spotlight),
            "picker": level_picker(self.level_id, lang),
            "levels": level_switch(self.level_id, self.progress.is_done, lang),
            "progress": self._progress(club, frames, lang),
            "moves": {
                move: {
                    "label": ui(lang, move),
                    "possible": go(frames, self.shown(club)) != self.shown(club),
                }
                for move, (go, _) in MOVES.items()
            },
            "onward": self._onward(club, frames, lang),
            "keys": {key: {"do": move} for move, (_, key) in MOVES.items()},
            "key_help": ui(lang, "key_help"),
        }

    def _onward(self, club: Club, frames: Sequence[Frame], lang: Lang) -> Json:
        """The big button, which says what pressing it will bring."""
        frame = frames[self.shown(club)]
        if frame is frames[-1]:
            return onward_link(self.level_id, lang)
        if frame.step == 0:
            return {"label": ui(lang, "onward-start")}
        if frame.ends_step:
            return {"label": ui(lang, "onward-step")}
        return {"label": ui(lang, "next" if frame.events else "onward-reveal")}

    def _progress(self, club: Club, frames: Sequence[Frame], lang: Lang) -> list[Json]:
        count = frames[-1].step
        return [
            link(
                str(step),
                href(rule=self.rule, step=step - 1, event=1),
                hint=ui(lang, "step_of", step=step, count=count),
                current=step == frames[self.shown(club)].step,
                done=min(1, max(0, (self.shown(club) - first + 1) / (last - first + 1))),
            )
            for step in range(1, count + 1)
            for first, last in [(start_of_step(frames, step), end_of_step(frames, step))]
        ]


def _step_story(club: Club, rule: int, frame: Frame, lang: Lang) -> Json:
    step = club_steps(club, rule)[frame.step - 1]
    if step.differs and frame.ends_step:
        frame = replace(frame, lead=step.rulings_only_at_the_club or frame.lead)
    story = commentary(club, _steps(club, rule), frame, lang, as_scripted=not step.differs)
    if frame.ends_step:
        story["step"] |= _afterword(club, rule, frame.step, lang)
    if story["step"]["begun"] and (lead := _club_lead(club, rule, frame.step, lang)):
        story["step"]["at_club"] = lead
        stops = story["step"].get("script", {}).get("stops")
        spoken = [f"{lead['label']}:", lead["text"], story["announcement"], stops]
        story["announcement"] = " ".join(filter(None, spoken))
    return story


@lru_cache(maxsize=1024)
def _club_lead(club: Club, rule: int, step: int, lang: Lang) -> Json | None:
    return club_lead(club, club_steps(club, rule)[step - 1], lang)


@lru_cache(maxsize=512)
def _certainty(club: Club, rule: int, step: int) -> Certainty:
    return certainty_of(club_steps(club, rule)[step - 1].played)


@lru_cache(maxsize=1024)
def _afterword(club: Club, rule: int, step: int, lang: Lang) -> Json:
    steps = club_steps(club, rule)
    at_club, played = steps[step - 1], steps[step - 1].played
    view = {"bench": link(ui(lang, "to_bench"), href(page="bench", lesson=rule, step=step))}
    if at_club.whole:
        view["certainty"] = certainty_view(
            club, played, _certainty(club, rule, step), lang, taught=rule
        )
    if at_club.differs:
        view["script"] = script_outcome(at_club, step == len(steps), lang)
    return view
