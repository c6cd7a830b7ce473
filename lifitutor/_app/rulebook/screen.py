"""The rules, by chapter or by phase."""

from typing import ClassVar

from lifitutor._app.common.address import Address, choice_in, number_in
from lifitutor._app.common.screen import Screen
from lifitutor._app.common.text import href, labels, name_of, prose, ui
from lifitutor._app.common.views import Labels, Link, Prose, ScreenView, View
from lifitutor._app.rulebook.added import AddedRule, added_view
from lifitutor._app.rulings.notes import (
    Badge,
    compare_link,
    original_wording,
    reading_badge,
    rule_link,
    rule_title,
)
from lifitutor._club.model import Club
from lifitutor._game.phases import Phase
from lifitutor._game.readings import READINGS
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._judge.cases import club_scenarios, edge_cases
from lifitutor._rulebook import Rule, rulebook
from lifitutor._rulebook.in_game import rule_text
from lifitutor._words import Lang, say

GROUPINGS = ("topic", "phase")  # addresses call a chapter a topic


class RuleGroup(View):
    title: str
    rules: list[int]
    blurb: str | None = None


class RuleEntry(View):
    number: int
    title: str
    text: Prose
    note: Prose | None
    original: Prose | None
    readings: list[Badge]
    related: list[Link]
    cases: list[Link]
    lesson: Link
    compare: Link | None = None


class AddedRules(View):
    title: str
    blurb: str
    rules: list[AddedRule]


class RulebookView(ScreenView):
    heading: str
    text: Labels
    groupings: list[Link]
    index: list[Link]
    groups: list[RuleGroup]
    rules: dict[str, RuleEntry]
    added: AddedRules
    anchor: int | None


class Rulebook(Screen, frozen=True):
    name: ClassVar[str] = "rulebook"

    by: str = "topic"
    rule: int | None = None  # the one to scroll to

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        numbers = range(1, max(*RULES, *club.rules_text) + 1)
        rule = number_in(address, "rule", numbers) if "rule" in address else None
        return cls(choice_in(address, "by", GROUPINGS, "topic"), rule)

    def address(self) -> dict[str, str | int]:
        address: dict[str, str | int] = {"page": self.name}
        if self.by != "topic":
            address["by"] = self.by
        if self.rule is not None:
            address["rule"] = self.rule
        return address

    def view(self, club: Club, lang: Lang) -> RulebookView:
        rules = rulebook().rules
        return RulebookView(
            heading=self.title(lang),
            text=labels(lang, "rulebook_intro", "related", "our_note", "by_number", "edge_cases"),
            groupings=[
                Link(ui(lang, f"by-{by}"), href(page=self.name, by=by), current=by == self.by)
                for by in GROUPINGS
            ],
            index=[
                Link(str(n), href(**Rulebook(self.by, n).address()), hint=rule_title(n, lang))
                for n in sorted({*RULES, *club.rules_text})
            ],
            groups=_by_chapter(lang) if self.by == "topic" else _by_phase(lang),
            rules={str(number): _entry(club, rule, lang) for number, rule in rules.items()},
            added=_added_rules(club, lang),
            anchor=self.rule,
        )


def _added_rules(club: Club, lang: Lang) -> AddedRules:
    return AddedRules(
        title=say(lang, "club-added-rules"),
        blurb=say(lang, "club-added-rules-blurb"),
        rules=[added_view(club, n, lang) for n in sorted(club.rules_text) if n not in RULES],
    )


def _by_chapter(lang: Lang) -> list[RuleGroup]:
    return [
        RuleGroup(title=each.title[lang], blurb=each.blurb[lang], rules=list(each.rules))
        for each in rulebook().chapters
    ]


def _by_phase(lang: Lang) -> list[RuleGroup]:
    rules = rulebook().rules.values()
    in_turn = [
        RuleGroup(
            title=f"{number}. {name_of(phase, lang)}",
            rules=[rule.number for rule in rules if phase in rule.phases],
        )
        for number, phase in enumerate(Phase, start=1)
    ]
    outside = [rule.number for rule in rules if not rule.phases]
    return [*in_turn, RuleGroup(title=ui(lang, "outside_turn"), rules=outside)]


def _entry(club: Club, rule: Rule, lang: Lang) -> RuleEntry:
    game = club.box.setup.game
    return RuleEntry(
        number=rule.number,
        title=rule.title[lang],
        text=prose(rule_text(game, rule.number, lang), lang),
        note=prose(rule.note[lang], lang) if rule.note else None,
        original=original_wording(club, game, rule.number, lang),
        readings=[
            reading_badge(club, reading, lang)
            for reading in READINGS.values()
            if rule.number in reading.rules
        ],
        related=[replace(rule_link(number, lang), label=str(number)) for number in rule.related],
        cases=[
            Link(case.title[lang], href(page="bench", case=case.name))
            for case in club_scenarios(club) + edge_cases()
            if rule.number in case.rules
        ],
        lesson=Link(ui(lang, "watch_lesson"), href(rule=rule.number)),
        compare=compare_link(lang) if rule.number in game.reworded else None,
    )
