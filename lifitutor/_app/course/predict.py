"""A Predict level: what happens now? Asked before the engine shows it."""

from collections.abc import Iterator
from typing import ClassVar

from lifitutor._app.common.address import Address, number_in
from lifitutor._app.common.screen import BadAddressError, LearnerScreen, Screen
from lifitutor._app.common.text import href
from lifitutor._app.common.views import Link, ScreenView
from lifitutor._app.course.levels import (
    LevelSwitch,
    ResetLevel,
    Retry,
    level_picker,
    level_switch,
    level_title,
    onward_link,
)
from lifitutor._app.course.question import GiveAnswer, QuestionView, question_view
from lifitutor._app.rulings.at_the_club import SetAsideView, set_aside_view
from lifitutor._club.model import Club
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._learn.course import Level, level_at
from lifitutor._learn.predictions import prediction, prediction_conflict
from lifitutor._words import ExplainedError, Lang, say


class PredictView(ScreenView):
    body: QuestionView | SetAsideView
    levels: LevelSwitch
    onward: Link | None = None
    retry: str | None = None


class Predict(LearnerScreen, frozen=True):
    """An address may show an `answer`, counted from 1; only a tap earns the tick."""

    name: ClassVar[str] = "predict"

    rule: int
    picked: int | None = None
    tried: frozenset[int] = frozenset()

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        rule = level_at(number_in(address, "rule", RULES), "predict").rule
        if "answer" not in address:
            return cls(rule)
        try:
            answers = range(1, len(prediction(club, rule).choices) + 1)
            return cls(rule, number_in(address, "answer", answers) - 1)
        except ExplainedError as fault:
            raise BadAddressError(fault, nearest=cls(rule)) from fault

    def address(self) -> dict[str, str | int]:
        answer = {} if self.picked is None else {"answer": self.picked + 1}
        return {"page": self.name, "rule": self.rule, **answer}

    @property
    def place(self) -> str:
        return href(page=self.name, rule=self.rule)

    @property
    def level_id(self) -> str:
        return Level(self.rule, "predict").id

    def title(self, lang: Lang) -> str:
        return level_title(self.level_id, lang)

    def tapped(self, club: Club, tap: GiveAnswer | Retry | ResetLevel) -> Screen:
        match tap:
            case GiveAnswer() if self.picked is None and not prediction_conflict(club, self.rule):
                choice = tap.choice_of(prediction(club, self.rule))
                if choice is not None and choice not in self.tried:
                    right = self._accepts(club, choice)
                    return replace(self, picked=choice).with_answer(self.rule, right, self.level_id)
            case Retry() if self.picked is not None:
                wrong = frozenset() if self._accepts(club, self.picked) else {self.picked}
                return replace(self, picked=None, tried=self.tried | wrong)
            case ResetLevel():
                return Predict(self.rule, progress=self.progress.reset(self.level_id))
        return self

    def likely_next(self, club: Club, lang: Lang) -> Iterator[Screen | str]:
        yield replace(self, picked=0)
        yield onward_link(self.level_id, lang).href

    def view(self, club: Club, lang: Lang) -> PredictView:
        levels = level_switch(self.level_id, self.progress.is_done, lang)
        picker, onward = level_picker(self.level_id, lang), onward_link(self.level_id, lang)
        if conflict := prediction_conflict(club, self.rule):
            return PredictView(set_aside_view(conflict, onward, lang), levels, picker=picker)
        asked = question_view(
            club, prediction(club, self.rule), self.picked, lang, tried=self.tried
        )
        view = PredictView(asked, levels, picker=picker)
        if self.picked is None:
            return view
        if self._accepts(club, self.picked) and self.progress.is_done(self.level_id):
            return replace(view, onward=onward)
        key = "course-answer" if self._accepts(club, self.picked) else "course-retry"
        return replace(view, retry=say(lang, key))

    def _accepts(self, club: Club, choice: int) -> bool:
        return prediction(club, self.rule).choices[choice].accepted
