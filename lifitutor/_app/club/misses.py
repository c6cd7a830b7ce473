"""Which rules the club's members get wrong most."""

from typing import ClassVar

from lifitutor._app.common.screen import Screen
from lifitutor._app.common.text import Json, href, link
from lifitutor._app.rulings.notes import rule_title
from lifitutor._club.model import Club
from lifitutor._club.tally import tally_of
from lifitutor._rulebook import rulebook
from lifitutor._words import ExplainedError, Lang, say

_RULES_CHARTED = 10


class Misses(Screen, frozen=True):
    name: ClassVar[str] = "misses"

    def view(self, club: Club, lang: Lang) -> Json:
        view: Json = {"heading": self.title(lang)}
        if club.folder is None:
            return view | {"intro": say(lang, "signin-no-club")}
        try:
            totals = tally_of(club.folder).totals()
        except ExplainedError as error:
            return view | {"intro": error.say(lang)}
        asked, missed = (sum(pair[index] for pair in totals.values()) for index in (0, 1))
        summary = say(lang, "night-summary", asked=asked, missed=missed)
        rows = [_row(rule, *totals[rule], lang) for rule in _most_missed(totals)]
        return view | {
            "intro": summary if asked else say(lang, "night-no-answers"),
            "text": {key: say(lang, f"night-{key}") for key in ("privacy", "refresh", "figures")},
            "bars": {
                "description": say(lang, "night-chart"),
                "axis": say(lang, "night-axis"),
                "counts_misses": True,
                "rows": [row["bar"] for row in rows[:_RULES_CHARTED]],
            },
            "rules": [row["link"] for row in rows],
            "announcement": summary,
        }


def _most_missed(totals: dict[int, tuple[int, int]]) -> list[int]:
    """By the number of misses: by their share, one wrong answer out of one would come first."""
    missed = [rule for rule in rulebook().rules if rule in totals and totals[rule][1]]
    return sorted(missed, key=lambda rule: (-totals[rule][1], totals[rule][0]))


def _row(rule: int, asked: int, missed: int, lang: Lang) -> Json:
    detail = say(lang, "night-share", missed=missed, asked=asked, percent=100 * missed // asked)
    return {
        "bar": {"label": rule_title(rule, lang), "value": missed, "text": f"{missed}/{asked}"},
        "link": link(
            rulebook().rules[rule].title[lang], href(rule=rule), number=rule, detail=detail
        ),
    }
