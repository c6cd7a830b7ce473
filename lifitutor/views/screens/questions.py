"""What the club could settle: each reading and each assumption, as a question."""

from functools import cache
from typing import ClassVar

from lifitutor.game.actions import Activate
from lifitutor.game.events import Basis
from lifitutor.game.readings import READINGS
from lifitutor.game.wording import write_wording
from lifitutor.judge.questions import Contrast, Example, assumption_example, reading_contrasts
from lifitutor.judge.questions_ranking import stored_ranking
from lifitutor.rulebook import rulebook
from lifitutor.scenario.narration import describe
from lifitutor.views.address import Address
from lifitutor.views.certainty import reading_compared
from lifitutor.views.notes import rule_link
from lifitutor.views.plain import Json, href, link, prose
from lifitutor.views.rulings import event_view, verdict_view
from lifitutor.views.screens.screen import BadAddressError, Screen
from lifitutor.words import ExplainedError, Lang, say

_PER = 1000
_SMALLEST_RATE = 0.1
_TEXTS = ("title", "intro", "ranking", "ranking_intro", "method_title", "caveat", "hide")


class Questions(Screen, frozen=True):
    """`shown` has the questions whose examples are open, such as `readings.mass`."""

    name: ClassVar[str] = "questions"

    shown: tuple[str, ...] = ()

    @classmethod
    def at(cls, address: Address) -> Screen:
        asked = dict.fromkeys(address.get("show", "").split())
        screen = cls(tuple(key for key in asked if key in _keys()))
        if len(screen.shown) < len(asked):
            raise BadAddressError(ExplainedError("questions-unknown"), nearest=screen)
        return screen

    def address(self) -> dict[str, str | int]:
        return {"page": self.name, **({"show": " ".join(self.shown)} if self.shown else {})}

    @property
    def place(self) -> str:
        return href(page=self.name)

    def tapped(self, tap: Json) -> Screen:
        match tap:
            case {"do": "toggle", "key": str(key)} if key in _keys():
                others = tuple(each for each in self.shown if each != key)
                return Questions(others if key in self.shown else (*others, key))
        return self

    def view(self, lang: Lang) -> Json:
        count, book = stored_ranking().whole, rulebook()
        method = {"games": count.games, "seed": str(count.seed), "steps": count.steps}
        groups = [
            {
                "title": title[lang],
                "questions": [
                    self._opened(_assumption(each.id, lang), lang)
                    for each in book.assumptions.values()
                    if each.group == group
                ],
            }
            for group, title in book.assumption_groups.items()
        ]
        readings = [self._opened(_reading(reading, lang), lang) for reading in count.ranked]
        return {
            "text": {key: say(lang, f"questions-{key}") for key in _TEXTS},
            "method": say(lang, "questions-method", **method),
            "bars": _bars(lang),
            "sections": [
                _section("readings", [{"questions": readings}], lang),
                _section("assumptions", groups, lang),
            ],
        }

    def _opened(self, question: Json, lang: Lang) -> Json:
        key = question["key"]
        if key not in self.shown:
            return question
        return question | {"examples": _examples(key, lang), "anchor": key == self.shown[-1]}


def _keys() -> list[str]:
    readings = [f"readings.{reading}" for reading in READINGS]
    return readings + [f"assumptions.{assumption}" for assumption in rulebook().assumptions]


def _section(name: str, groups: list[Json], lang: Lang) -> Json:
    count = sum(len(group["questions"]) for group in groups)
    return {
        "name": name,
        "title": say(lang, f"questions-{name}", count=count),
        "intro": say(lang, f"questions-{name}_intro"),
        "groups": groups,
    }


def _rate(reading: str) -> float:
    count = stored_ranking().whole
    return _PER * count.changed.get(reading, 0) / count.steps


def _rate_text(reading: str, lang: Lang) -> str:
    if (rate := _rate(reading)) < _SMALLEST_RATE:
        return say(lang, "questions-rate_tiny")
    return say(lang, "questions-rate", rate=rate)


@cache
def _bars(lang: Lang) -> Json:
    """What to plot. Whoever shows the view may add the plot itself, as `plot`."""
    texts = rulebook().readings
    return {
        "description": say(lang, "questions-ranking_plot"),
        "axis": say(lang, "questions-axis"),
        "rows": [
            {"label": texts[each].title[lang], "value": _rate(each), "text": _rate_text(each, lang)}
            for each in stored_ranking().whole.ranked
            if _rate(each)
        ],
    }


@cache
def _reading(reading: str, lang: Lang) -> Json:
    text, changed = rulebook().readings[reading], stored_ranking().whole.changed.get(reading, 0)
    return {
        "key": f"readings.{reading}",
        "sort": Basis.READING.value,
        "title": text.title[lang],
        "question": text.question[lang],
        "figure": say(lang, "questions-changes", count=changed, rate=_rate_text(reading, lang)),
        "rules": [rule_link(number, lang) for number in READINGS[reading].rules],
        "show": say(lang, "questions-show_difference"),
    }


@cache
def _assumption(assumption: str, lang: Lang) -> Json:
    text = rulebook().assumptions[assumption]
    return {
        "key": f"assumptions.{assumption}",
        "sort": Basis.ASSUMED.value,
        "title": text.title[lang],
        "question": text.question[lang],
        "rules": [],
        "show": say(lang, "questions-show_example"),
    }


@cache
def _examples(key: str, lang: Lang) -> list[Json]:
    sort, _, about = key.partition(".")
    if sort == "readings":
        return [_contrast(contrast, lang) for contrast in reading_contrasts(about)]
    example = assumption_example(about)
    last = example.steps[-1]
    decided = [event for event in last.events if event.ruling and event.ruling.about == about]
    return [
        _scene(example, lang)
        | {
            "assumed": prose(rulebook().assumptions[about].text[lang], lang),
            "verdict": verdict_view(last.verdict, lang),
            "events": [event_view(event, lang) for event in decided or last.events],
        }
    ]


def _contrast(contrast: Contrast, lang: Lang) -> Json:
    compared = reading_compared(contrast.usual.played, contrast.other, lang)
    if not contrast.usual.whole:
        compared["columns"][0]["told"].append([say(lang, "compare-not-as-written")])
    return _scene(contrast.example, lang) | {"compared": compared}


def _scene(example: Example, lang: Lang) -> Json:
    """What the players do, with the wording of each card as it is used."""
    deeds = []
    for attempt in (each for step in example.steps for each in step.attempts if each.scripted):
        action = attempt.action
        abilities = action.card.abilities if isinstance(action, Activate) else ()
        deeds.append(
            {
                "side": action.by.value,
                "text": describe(action, attempt.before, lang),
                "wording": write_wording(abilities, lang),
            }
        )
    return {
        "title": example.title[lang],
        "deeds": deeds,
        "bench": link(say(lang, "questions-open_bench"), href(page="bench", case=example.case)),
    }
