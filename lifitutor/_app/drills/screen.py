"""Endless drills on one rule, and the list of rules to pick it from."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from lifitutor._app.common.address import Address, number_in
from lifitutor._app.common.screen import BadAddressError, LearnerScreen, Screen
from lifitutor._app.common.taps import Next
from lifitutor._app.common.text import href
from lifitutor._app.common.views import Link, RulePicker, ScreenView, View
from lifitutor._app.course.levels import rule_picker
from lifitutor._app.course.question import GiveAnswer, QuestionView
from lifitutor._app.drills.learning import (
    DrilledRule,
    LatestAnswers,
    Tabs,
    drill_link,
    drilled_rule,
    kind_in,
    kind_part,
    latest_answers,
    learning_tabs,
    train,
)
from lifitutor._app.drills.question import drill_view
from lifitutor._app.rulings.at_the_club import SetAsideView, set_aside_view
from lifitutor._app.rulings.notes import rule_title
from lifitutor._club.model import Club
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._learn.course import chapters
from lifitutor._learn.drills import Mix, has_drills, has_forms, kinds_on
from lifitutor._learn.exam import SEEDS, Item, fresh_seed, seed_after
from lifitutor._words import ExplainedError, Lang, Message, say

_TRIES_AT_SOMETHING_NEW = 5


class DrillGroup(View):
    title: str
    rules: list[DrilledRule]


class DrillListView(ScreenView):
    heading: str
    tabs: Tabs
    intro: str
    groups: list[DrillGroup]
    start: str | None
    elsewhere: Link | None


class DrillView(ScreenView):
    body: QuestionView
    kicker: str
    latest: LatestAnswers
    onward: str | None = None
    lesson: Link | None = None


class Drill(LearnerScreen, frozen=True):
    """Without an `item` it shows the list. The address holds the answer too, so that a reload
    does not ask, and count, the same question twice."""

    name: ClassVar[str] = "drill"

    item: Item | None = None
    picked: int | None = None

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        if "rule" not in address:
            return cls()
        rule: int | None = None
        kind: Mix = "any"
        item: Item | None = None
        try:
            number = number_in(address, "rule", RULES)
            if not has_forms(number):
                raise ExplainedError("exercise-no-drills-yet", rule=number)
            rule = number
            kind = kind_in(address, cls._kinds(rule))
            seed = number_in(address, "seed", SEEDS) if "seed" in address else fresh_seed()
            item = Item(rule, seed, kind)
            if "seed" not in address or "answer" not in address or not has_drills(club, rule):
                return cls(item)
            choices = range(1, len(item.question(club).choices) + 1)
            return cls(item, number_in(address, "answer", choices) - 1)
        except ExplainedError as fault:
            nearest = item or (Item(rule, fresh_seed(), kind) if rule else None)
            raise BadAddressError(fault, cls(nearest)) from fault

    @staticmethod
    def _kinds(rule: int) -> list[Mix]:
        """Not which rule decides: the title tells."""
        return [*kinds_on(rule)]

    def address(self) -> dict[str, str | int]:
        if self.item is None:
            return {"page": self.name}
        answer = {} if self.picked is None else {"answer": self.picked + 1}
        item: dict[str, str | int] = {
            "rule": self.item.rule,
            "seed": self.item.seed,
            **kind_part(self.item.kind),
        }
        return {"page": self.name, **item, **answer}

    @property
    def place(self) -> str:
        return href(page=self.name, rule=self.item.rule) if self.item else href(page=self.name)

    def title(self, lang: Lang) -> str:
        name = train(lang, f"title-{self.name}")
        return f"{name} · {rule_title(self.item.rule, lang)}" if self.item else name

    def tapped(self, club: Club, tap: GiveAnswer | Next) -> Screen:
        if self.item is None or not has_drills(club, self.item.rule):
            return self
        if self.picked is not None:
            return self._after(club, self.item) if isinstance(tap, Next) else self
        picked = tap.choice_of(self.item.question(club)) if isinstance(tap, GiveAnswer) else None
        if picked is None:
            return self
        right = self.item.question(club).choices[picked].accepted
        return replace(self, picked=picked).with_answer(self.item.rule, right)

    def likely_next(self, club: Club, lang: Lang) -> Iterator[Screen]:
        if self.item and has_drills(club, self.item.rule):
            if self.picked is None:
                yield replace(self, picked=0)
            yield self._after(club, self.item)

    def view(self, club: Club, lang: Lang) -> DrillListView | DrillView | SetAsideView:
        if self.item is None:
            return self._overview(club, lang)
        rule = self.item.rule
        if not has_drills(club, rule):
            others = Link(say(lang, "follow-other-drills"), href(page=self.name))
            return set_aside_view(Message("follow-no-drills", {"rule": rule}), others, lang)
        view = DrillView(
            drill_view(club, self.item, self.picked, lang),
            picker=self._picker(rule, lang),
            kicker=self._kicker(club, lang),
            latest=latest_answers(self.progress, rule, lang),
        )
        if self.picked is None:
            return view
        lesson = Link(train(lang, "lesson"), href(rule=rule))
        return replace(
            view, onward=self._onward(club, lang), lesson=lesson, keys={"ArrowRight": Next()}
        )

    def _after(self, club: Club, item: Item) -> "Drill":
        """Some rules have few drills, and the same one twice running would look like a fault."""
        following = item
        for _ in range(_TRIES_AT_SOMETHING_NEW):
            following = replace(item, seed=seed_after(following.seed))
            if following.question(club).ask != item.question(club).ask:
                break
        return replace(self, item=following, picked=None)

    def _kicker(self, club: Club, lang: Lang) -> str:
        return train(lang, "title-drill")

    def _onward(self, club: Club, lang: Lang) -> str:
        return train(lang, "another")

    def _picker(self, rule: int, lang: Lang) -> RulePicker | None:
        return rule_picker(rule, partial(drill_link, lang=lang), train(lang, "pick"), lang)

    def _overview(self, club: Club, lang: Lang) -> DrillListView:
        drilled = partial(drilled_rule, self.progress, lang=lang)
        groups = [
            DrillGroup(chapter.title[lang], [drilled(n) for n in chapter.rules if has_forms(n)])
            for chapter in chapters()
        ]
        tabs, intro = learning_tabs(self.name, lang), train(lang, "drill_intro")
        return DrillListView(self.title(lang), tabs, intro, groups, None, None)
