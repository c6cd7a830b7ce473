"""Which rules the club's members get wrong most."""

from typing import ClassVar

from lifitutor._app.common.bars import BarRow, Bars, ChartView
from lifitutor._app.common.screen import Screen
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.views import Labels, Link
from lifitutor._app.rulings.notes import lesson_link, rule_title
from lifitutor._club.model import Club
from lifitutor._club.tally import tally_of
from lifitutor._game.values import replace
from lifitutor._rulebook import rulebook
from lifitutor._words import ExplainedError, Lang, say

_RULES_CHARTED = 10


class Refresh(Tap, tag="refresh"): ...


class MissesView(ChartView):
    heading: str
    intro: str
    text: Labels | None = None
    rules: list[Link] | None = None


class Misses(Screen, frozen=True):
    name: ClassVar[str] = "misses"
    is_in_the_pocket: ClassVar[bool] = False

    def tapped(self, club: Club, tap: Refresh) -> Screen:
        """Every view reads the tally afresh."""
        return self

    def view(self, club: Club, lang: Lang) -> MissesView:
        if club.folder is None:
            return MissesView(self.title(lang), say(lang, "signin-no-club"))
        try:
            totals = tally_of(club.folder).totals()
        except ExplainedError as error:
            return MissesView(self.title(lang), error.say(lang))
        asked, missed = (sum(pair[index] for pair in totals.values()) for index in (0, 1))
        summary, rules = (
            say(lang, "night-summary", asked=asked, missed=missed),
            _most_missed(totals),
        )
        rows = tuple(_bar(rule, *totals[rule], lang) for rule in rules[:_RULES_CHARTED])
        return MissesView(
            heading=self.title(lang),
            intro=summary if asked else say(lang, "night-no-answers"),
            text={key: say(lang, f"night-{key}") for key in ("privacy", "refresh", "figures")},
            bars=Bars(say(lang, "night-chart"), say(lang, "night-axis"), rows, counts_misses=True),
            rules=[_link(rule, *totals[rule], lang) for rule in rules],
            announcement=summary,
        )


def _most_missed(totals: dict[int, tuple[int, int]]) -> list[int]:
    """By the number of misses: by their share, one wrong answer out of one would come first."""
    missed = [rule for rule in rulebook().rules if rule in totals and totals[rule][1]]
    return sorted(missed, key=lambda rule: (-totals[rule][1], totals[rule][0]))


def _bar(rule: int, asked: int, missed: int, lang: Lang) -> BarRow:
    return BarRow(rule_title(rule, lang), missed, f"{missed}/{asked}")


def _link(rule: int, asked: int, missed: int, lang: Lang) -> Link:
    detail = say(lang, "night-share", missed=missed, asked=asked, percent=100 * missed // asked)
    return replace(lesson_link(rule, lang), detail=detail)
