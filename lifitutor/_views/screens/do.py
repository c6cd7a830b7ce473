"""A rule's Do level: reach a goal on the table."""

from typing import ClassVar

from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._learn.club_goals import goal_conflict
from lifitutor._learn.course import level_at
from lifitutor._learn.goals import rule_goal
from lifitutor._views.address import Address, number_in
from lifitutor._views.at_the_club import set_aside_view
from lifitutor._views.goal import goal_view
from lifitutor._views.goal.sitting import Sitting
from lifitutor._views.levels import level_picker, level_switch, level_title, onward_link
from lifitutor._views.plain import Json, href
from lifitutor._views.screens.screen import BadAddressError, LearnerScreen, Screen
from lifitutor._words import ExplainedError, Lang


class Do(LearnerScreen, frozen=True):
    name: ClassVar[str] = "do"

    rule: int
    sitting: Sitting

    @classmethod
    def at(cls, address: Address) -> Screen:
        rule = level_at(number_in(address, "rule", RULES), "do").rule
        goal = rule_goal(rule)
        try:
            return cls(rule, Sitting.at(goal, address))
        except ExplainedError as fault:
            raise BadAddressError(fault, nearest=cls(rule, Sitting(goal))) from fault

    def address(self) -> dict[str, str | int]:
        return {"page": self.name, "rule": self.rule, **self._sitting.address()}

    @property
    def place(self) -> str:
        return href(page=self.name, rule=self.rule)

    @property
    def level_id(self) -> str:
        return f"{self.rule}.do"

    @property
    def _sitting(self) -> Sitting:
        return self.sitting.following(rule_goal(self.rule))

    def title(self, lang: Lang) -> str:
        return level_title(self.level_id, lang)

    def tapped(self, tap: Json) -> Screen:
        if tap.get("do") == "reset_level":
            afresh = Sitting(self.sitting.goal)
            return replace(self, sitting=afresh, progress=self.progress.reset(self.level_id))
        sitting = self._sitting.tapped(tap)
        progress = sitting.recorded(self._sitting, self.progress, self.rule)
        return replace(self, sitting=sitting, progress=progress)

    def view(self, lang: Lang) -> Json:
        conflict, onward = goal_conflict(self._sitting.goal), onward_link(self.level_id, lang)
        return {
            **(
                set_aside_view(conflict, onward, lang)
                if conflict
                else goal_view(self._sitting, lang)
            ),
            "picker": level_picker(self.level_id, lang),
            "levels": level_switch(self.level_id, self.progress.is_done, lang),
            "onward": onward,
        }
