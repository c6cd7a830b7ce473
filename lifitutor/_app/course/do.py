"""A rule's Do level: reach a goal on the table."""

from collections.abc import Iterator
from typing import ClassVar

from lifitutor._app.common.address import Address, number_in
from lifitutor._app.common.screen import BadAddressError, LearnerScreen, Screen
from lifitutor._app.common.views import Link, ScreenView
from lifitutor._app.course.goal import GoalView, goal_view
from lifitutor._app.course.goal.session import Session
from lifitutor._app.course.goal.taps import GoalTap, after_tap
from lifitutor._app.course.levels import (
    LevelSwitch,
    ResetLevel,
    level_picker,
    level_switch,
    level_title,
    onward_link,
)
from lifitutor._app.rulings.at_the_club import SetAsideView, set_aside_view
from lifitutor._club.model import Club
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._learn.club_goals import goal_conflict, rule_goal
from lifitutor._learn.course import level_at
from lifitutor._words import ExplainedError, Lang


class DoView(ScreenView):
    body: GoalView | SetAsideView
    levels: LevelSwitch
    onward: Link


class Do(LearnerScreen, frozen=True):
    name: ClassVar[str] = "do"

    rule: int
    session: Session

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        rule = level_at(number_in(address, "rule", RULES), "do").rule
        goal = rule_goal(club, rule)
        try:
            return cls(rule, Session.at(club, goal, address))
        except ExplainedError as fault:
            raise BadAddressError(fault, nearest=cls(rule, Session(goal))) from fault

    def address(self) -> dict[str, str | int]:
        return {"page": self.name, "rule": self.rule}

    def bookmark(self, club: Club) -> dict[str, str | int]:
        return {**self.address(), **self._session(club).address()}

    @property
    def level_id(self) -> str:
        return f"{self.rule}.do"

    def _session(self, club: Club) -> Session:
        return self.session.following(rule_goal(club, self.rule))

    def title(self, lang: Lang) -> str:
        return level_title(self.level_id, lang)

    def tapped(self, club: Club, tap: GoalTap | ResetLevel) -> Screen:
        if isinstance(tap, ResetLevel):
            afresh = Session(self.session.goal)
            return replace(self, session=afresh, progress=self.progress.reset(self.level_id))
        before = self._session(club)
        after = replace(self, session=after_tap(club, before, tap))
        right = after.session.answer_since(club, before)
        return after if right is None else after.with_answer(self.rule, right, self.level_id)

    def likely_next(self, club: Club, lang: Lang) -> Iterator[Screen | str]:
        if not goal_conflict(club, (session := self._session(club)).goal):
            yield from (replace(self, session=each) for each in session.after_each_move())
        yield onward_link(self.level_id, lang).href

    def view(self, club: Club, lang: Lang) -> DoView:
        session, onward = self._session(club), onward_link(self.level_id, lang)
        conflict = goal_conflict(club, session.goal)
        body = (
            set_aside_view(conflict, onward, lang) if conflict else goal_view(club, session, lang)
        )
        levels = level_switch(self.level_id, self.progress.is_done, lang)
        return DoView(body, levels, onward, picker=level_picker(self.level_id, lang))
