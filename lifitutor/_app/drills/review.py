"""Brings back the rules that the learner missed, each as a drill that they have not seen."""

from datetime import timedelta
from math import ceil
from typing import ClassVar

from lifitutor._app.common.screen import Screen
from lifitutor._app.common.taps import Next
from lifitutor._app.common.text import href
from lifitutor._app.common.views import Link, RulePicker
from lifitutor._app.course.question import GiveAnswer
from lifitutor._app.drills.learning import (
    DrilledRule,
    drilled_rule,
    learning_tabs,
    train,
)
from lifitutor._app.drills.screen import Drill, DrillGroup, DrillListView
from lifitutor._club.model import Club
from lifitutor._game.values import replace
from lifitutor._learn.drills import Mix, kinds_on
from lifitutor._learn.exam import Item, fresh_seed, seed_after
from lifitutor._learn.progress import now
from lifitutor._learn.review import Review as Scheduled
from lifitutor._learn.review import reviews
from lifitutor._words import Lang

_DUE_TO_HIDE_A_RULE = 4  # with fewer on the list, the learner can tell which one is being asked
_WHICH_RULE_EVERY = 5


class Review(Drill, frozen=True):
    """Without an `item` it shows what is due, and what comes later."""

    name: ClassVar[str] = "review"

    @staticmethod
    def _kinds(rule: int) -> list[Mix]:
        return [*kinds_on(rule), "rule"]

    @property
    def place(self) -> str:
        """One session is one place, whichever rules it goes through."""
        return href(page=self.name, rule="due") if self.item else href(page=self.name)

    def title(self, lang: Lang) -> str:
        return train(lang, "title-review")

    def tapped(self, club: Club, tap: GiveAnswer | Next) -> Screen:
        if self.item is None and isinstance(tap, Next):
            return self._after(club, None)
        return super().tapped(club, tap)

    def _due(self, club: Club) -> list[int]:
        return [review.rule for review in reviews(club, self.progress, now()) if not review.wait]

    def _after(self, club: Club, item: Item | None) -> Drill:
        """The rule that was just asked waits its turn, unless it is the only one left."""
        due = self._due(club)
        others = [rule for rule in due if item is None or rule != item.rule]
        if others:
            seed = seed_after(item.seed) if item else fresh_seed()
            asks_which = len(due) >= _DUE_TO_HIDE_A_RULE and seed % _WHICH_RULE_EVERY == 0
            following = Item(others[0], seed, "rule" if asks_which else "any")
            return replace(self, item=following, picked=None)
        if item and due:
            return super()._after(club, replace(item, kind="any"))
        return replace(self, item=None, picked=None)

    def _kicker(self, club: Club, lang: Lang) -> str:
        return train(lang, "review_left", count=len(self._due(club)))

    def _onward(self, club: Club, lang: Lang) -> str:
        return train(lang, "next" if self._due(club) else "review_finish")

    def _picker(self, rule: int, lang: Lang) -> RulePicker | None:
        """Knowing which rule applies is part of remembering it."""
        return None

    def _overview(self, club: Club, lang: Lang) -> DrillListView:
        scheduled = reviews(club, self.progress, now())
        due = [self._entry(review, lang) for review in scheduled if not review.wait]
        later = [self._entry(review, lang) for review in scheduled if review.wait]
        groups = [
            DrillGroup(train(lang, "review_due"), due),
            DrillGroup(train(lang, "review_later"), later),
        ]
        news = "review_intro" if due else "review_done" if later else "review_empty"
        return DrillListView(
            heading=self.title(lang),
            tabs=learning_tabs(self.name, lang),
            intro=train(lang, news),
            start=train(lang, "review_start", count=len(due)) if due else None,
            elsewhere=None if due else Link(train(lang, "to_exam"), href(page="exam")),
            groups=[group for group in groups if group.rules],
            announcement=train(lang, news),
        )

    def _entry(self, review: Scheduled, lang: Lang) -> DrilledRule:
        days = ceil(review.wait / timedelta(days=1))
        detail = train(lang, "review_in", days=days) if days else None
        return replace(drilled_rule(self.progress, review.rule, lang), detail=detail)
