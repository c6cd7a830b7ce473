"""Any scenario, a frame at a time. It has no address and keeps no progress: code opens it."""

from contextlib import suppress
from functools import lru_cache
from typing import ClassVar

from msgspec import Struct

from lifitutor._app.common.screen import Screen
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import prose, ui
from lifitutor._app.lessons.commentary import LessonOpening, LessonStep, commentary
from lifitutor._app.lessons.screen import MOVES, LessonMove, LessonView, frame_view
from lifitutor._app.rulings.at_the_club import steps_lead
from lifitutor._app.rulings.certainty import certainty_view
from lifitutor._app.rulings.events import rule_badge
from lifitutor._app.table.frames import Frame, frames_of, start_of_step
from lifitutor._club.model import Club
from lifitutor._files.errors import InputError
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._judge.limits import CERTAINTY_EFFORT
from lifitutor._rulebook.in_game import rule_text
from lifitutor._scenario.certainty import certainty_of
from lifitutor._scenario.effort import TooMuchWorkError, limited
from lifitutor._scenario.model import Line, PlayedStep, Scenario
from lifitutor._scenario.runner import played_in_turn
from lifitutor._words import Lang, say


class ToStep(Tap, tag="to_step"):
    step: int


class Playthrough(Struct, frozen=True, eq=False):
    """As far as it goes: under other readings a scenario may stop short, with a `fault`."""

    steps: tuple[PlayedStep, ...]
    frames: tuple[Frame, ...]
    fault: InputError | None


@lru_cache(maxsize=64)
def playthrough(scenario: Scenario) -> Playthrough:
    steps, fault = list[PlayedStep](), None
    try:
        for step, fault in played_in_turn(Line(scenario.start, scenario.steps)):
            steps.append(step)
            if fault:
                break
    except InputError as error:
        fault = error
    frames = frames_of(next(iter(scenario.rules), 0), scenario.start, steps)
    return Playthrough(tuple(steps), frames, fault)


class Walkthrough(Screen, frozen=True):
    """`rule` is the one whose lesson this is, under other readings. Once the readings are not
    those that it was written for, it is no longer `as_scripted`."""

    name: ClassVar[str] = "lesson"

    scenario: Scenario
    frame: int = 0
    rule: int | None = None
    as_scripted: bool = True

    def title(self, lang: Lang) -> str:
        return self.scenario.title[lang]

    def tapped(self, club: Club, tap: LessonMove | ToStep) -> "Walkthrough":
        frames = playthrough(self.scenario).frames
        if not isinstance(tap, ToStep):
            return replace(self, frame=MOVES[tap][0](frames, self.frame))
        if 0 <= tap.step <= frames[-1].step:
            return replace(self, frame=start_of_step(frames, tap.step))
        return self

    def view(self, club: Club, lang: Lang) -> LessonView:
        played = playthrough(self.scenario)
        frame = played.frames[self.frame]
        view = frame_view(club, played.frames, self.frame, lang, scene_href=lambda _: "")
        if frame is played.frames[-1]:
            view = replace(view, again=say(lang, "lab-again"))
        if frame.step == 0:
            first = self._opening(club, lang)
            return replace(view, opening=first, announcement=first.spoken)
        step = self._step(club, played, frame, lang)
        return replace(view, step=step, announcement=step.spoken)

    def _opening(self, club: Club, lang: Lang) -> LessonOpening:
        scenario, played = self.scenario, playthrough(self.scenario)
        rule = next((rule for rule in scenario.rules[:1] if rule in RULES), None)
        story = scenario.story[lang] if scenario.story else ""
        return LessonOpening(
            title=scenario.title[lang],
            story=prose(
                say(lang, "lab-stops") if played.fault and not played.steps else story, lang
            ),
            rule=rule_badge(club, rule, lang) if rule else None,
            rule_text=prose(rule_text(scenario.start.setup.game, rule, lang) if rule else "", lang),
            hint=ui(lang, "opening_hint"),
            provenance=[],
            at_club=None,
        )

    def _step(self, club: Club, played: Playthrough, frame: Frame, lang: Lang) -> LessonStep:
        view = commentary(club, played.steps, frame, lang, as_scripted=self.as_scripted)
        if not frame.ends_step:
            return view
        step = played.steps[frame.step - 1]
        with limited(CERTAINTY_EFFORT):
            view = replace(view, at_club=steps_lead(club, [step], lang))
            if played.fault and step is played.steps[-1]:
                return replace(view, remarks=(say(lang, "lab-stops"), played.fault.cause.say(lang)))
            with suppress(TooMuchWorkError):
                return replace(view, certainty=certainty_view(club, step, certainty_of(step), lang))
        return replace(view, remarks=(say(lang, "judge-unchecked"),))
