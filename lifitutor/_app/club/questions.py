"""What the club could settle: each reading and each assumption, as a question."""

from collections.abc import Iterable
from functools import lru_cache
from typing import ClassVar

from lifitutor._app.club.deciding import decision_from, form_view, point_of, preview, standing
from lifitutor._app.common.address import Address
from lifitutor._app.common.judge_pass import writing
from lifitutor._app.common.screen import BadAddressError, JudgeScreen, Screen
from lifitutor._app.common.text import Json, href, link, prose
from lifitutor._app.rulings.certainty import reading_compared
from lifitutor._app.rulings.events import event_view, verdict_view
from lifitutor._app.rulings.notes import rule_link
from lifitutor._club.model import Club, Decision
from lifitutor._game.grounds import Basis
from lifitutor._game.readings import READINGS
from lifitutor._game.values import replace
from lifitutor._judge.questions import Contrast, Example, assumption_example, reading_contrasts
from lifitutor._judge.questions_ranking import stored_ranking
from lifitutor._rulebook import rulebook
from lifitutor._scenario.narration import describe
from lifitutor._wording import write_wording
from lifitutor._words import ExplainedError, Lang, Message, say
from lifitutor.actions import Activate

_PER = 1000
_SMALLEST_RATE = 0.1
_TEXTS = ("title", "intro", "ranking", "ranking_intro", "method_title", "caveat", "hide")


class Questions(JudgeScreen, frozen=True):
    """`shown` has the questions whose examples are open, such as `readings.mass`. A judge is
    `deciding` one of them, has `proposed` an answer to confirm, or has just `answered` one."""

    name: ClassVar[str] = "questions"

    shown: tuple[str, ...] = ()
    deciding: str | None = None
    proposed: Decision | None = None
    refusal: Message | None = None
    answered: str | None = None

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        asked, key = dict.fromkeys(address.get("show", "").split()), address.get("decide")
        screen = cls(tuple(each for each in asked if each in _keys()))
        if len(screen.shown) < len(asked) or key not in (None, *_keys()):
            raise BadAddressError(ExplainedError("questions-unknown"), nearest=screen)
        if key and not club.folder:
            raise BadAddressError(ExplainedError("signin-no-club"), nearest=screen)
        return replace(screen, deciding=key)

    def address(self) -> dict[str, str | int]:
        given = {"page": self.name, "show": " ".join(self.shown), "decide": self.deciding}
        return {name: value for name, value in given.items() if value}

    @property
    def place(self) -> str:
        return href(page=self.name)

    def tapped(self, club: Club, tap: Json) -> Screen:
        try:
            return self._tapped(club, tap)
        except ExplainedError as error:
            return replace(self, refusal=error.message)

    def _tapped(self, club: Club, tap: Json) -> Screen:
        match tap:
            case {"do": "toggle", "key": str(key)} if key in _keys():
                others = tuple(each for each in self.shown if each != key)
                return replace(self, shown=others if key in self.shown else (*others, key))
            case {"do": "decide"} if club.folder:
                return Questions(self.shown, tap["key"] if tap.get("key") in _keys() else None)
            case {"do": "propose", "key": str(key), "fields": dict(form)} if key == self.deciding:
                return Questions(self.shown, key, decision_from(point_of(key), form))
            case {"do": "confirm", "key": key, "revision": int(seen)} if key == self.deciding:
                if self.proposed:
                    with writing(self.folder, self.held_pass) as store:
                        store.decide(self.proposed, seen)
                    return Questions(self.shown, answered=key)
        return self

    def view(self, club: Club, lang: Lang) -> Json:
        count, book = stored_ranking().whole, rulebook()
        method = {"games": count.games, "seed": str(count.seed), "steps": count.steps}
        readings = [
            self._opened(club, _reading(club, reading, lang), lang) for reading in count.ranked
        ]
        assumed = {
            each: self._opened(club, _assumption(club, each, lang), lang)
            for each in book.assumptions
        }
        groups = [
            {
                "title": title[lang],
                "questions": _still_open(
                    assumed[each.id] for each in book.assumptions.values() if each.group == group
                ),
            }
            for group, title in book.assumption_groups.items()
        ]
        decided = [each for each in (*readings, *assumed.values()) if each["sort"] == Basis.CLUB]
        sections = [
            _section("readings", [{"questions": _still_open(readings)}], lang),
            _section("assumptions", groups, lang),
            _section("decided", [{"questions": decided}], lang),
        ]
        return {
            "text": {key: say(lang, f"questions-{key}") for key in _TEXTS},
            "method": say(lang, "questions-method", **method),
            "bars": _bars(club, lang),
            "sections": [section for section in sections if section["groups"]],
        }

    def _opened(self, club: Club, question: Json, lang: Lang) -> Json:
        key = question["key"]
        if key in self.shown and question["show"]:
            anchor = key == self.shown[-1] and not self.deciding
            question = question | {"examples": _examples(club, key, lang), "anchor": anchor}
        if key == self.answered:
            onward = {"key": _next_open(club, key, lang), "label": say(lang, "decide-onward")}
            return question | {"done": say(lang, "decide-done"), "onward": onward}
        if key != self.deciding:
            return question
        deciding = {
            "form": form_view(club, point_of(key), lang),
            "preview": self.proposed and preview(club, self.proposed, lang),
            "refusal": self.refusal and self.refusal.say(lang),
        }
        return question | {"deciding": deciding, "anchor": True}


def _still_open(questions: Iterable[Json]) -> list[Json]:
    return [question for question in questions if question["sort"] != Basis.CLUB]


def _next_open(club: Club, key: str, lang: Lang) -> str | None:
    """The first question after this one, in the page's order, that the club has yet to close."""
    book = rulebook()
    groups = list(book.assumption_groups)
    assumptions = sorted(book.assumptions.values(), key=lambda each: groups.index(each.group))
    questions = [_reading(club, each, lang) for each in stored_ranking().whole.ranked]
    questions += [_assumption(club, each.id, lang) for each in assumptions]
    later = questions[[each["key"] for each in questions].index(key) + 1 :]
    return next((each["key"] for each in _still_open(later)), None)


def _at_the_club(club: Club, question: Json, lang: Lang) -> Json:
    """A decided point loses its example and its figure, which speak of it as open."""
    if not club.folder:
        return question
    question = question | standing(club, point_of(question["key"]), lang)
    if question["sort"] != Basis.CLUB:
        return question | {"decide": say(lang, "decide-open")}
    return question | {"decide": say(lang, "decide-change"), "figure": None, "show": None}


def _keys() -> list[str]:
    readings = [f"readings.{reading}" for reading in READINGS]
    return readings + [f"assumptions.{assumption}" for assumption in rulebook().assumptions]


def _section(name: str, groups: list[Json], lang: Lang) -> Json:
    count = sum(len(group["questions"]) for group in groups)
    return {
        "name": name,
        "title": say(lang, f"questions-{name}", count=count),
        "intro": say(lang, f"questions-{name}_intro"),
        "groups": [group for group in groups if group["questions"]],
    }


def _rate(reading: str) -> float:
    count = stored_ranking().whole
    return _PER * count.changed.get(reading, 0) / count.steps


def _rate_text(reading: str, lang: Lang) -> str:
    if (rate := _rate(reading)) < _SMALLEST_RATE:
        return say(lang, "questions-rate_tiny")
    return say(lang, "questions-rate", rate=rate)


@lru_cache(maxsize=2)
def _bars(club: Club, lang: Lang) -> Json:
    """What to plot. Whoever shows the view may add the plot itself, as `plot`."""
    texts = rulebook().readings
    return {
        "description": say(lang, "questions-ranking_plot"),
        "axis": say(lang, "questions-axis"),
        "rows": [
            {"label": texts[each].title[lang], "value": _rate(each), "text": _rate_text(each, lang)}
            for each in stored_ranking().whole.ranked
            if _rate(each) and _reading(club, each, lang)["sort"] != Basis.CLUB
        ],
    }


@lru_cache(maxsize=128)
def _reading(club: Club, reading: str, lang: Lang) -> Json:
    text, changed = rulebook().readings[reading], stored_ranking().whole.changed.get(reading)
    figure = say(lang, "questions-uncounted")
    if changed is not None:
        figure = say(lang, "questions-changes", count=changed, rate=_rate_text(reading, lang))
    question = {
        "key": f"readings.{reading}",
        "sort": Basis.READING.value,
        "title": text.title[lang],
        "question": text.question[lang],
        "figure": figure,
        "rules": [rule_link(number, lang) for number in READINGS[reading].rules],
        "show": say(lang, "questions-show_difference"),
    }
    return _at_the_club(club, question, lang)


@lru_cache(maxsize=256)
def _assumption(club: Club, assumption: str, lang: Lang) -> Json:
    text = rulebook().assumptions[assumption]
    question = {
        "key": f"assumptions.{assumption}",
        "sort": Basis.ASSUMED.value,
        "title": text.title[lang],
        "question": text.question[lang],
        "rules": [],
        "show": say(lang, "questions-show_example"),
    }
    return _at_the_club(club, question, lang)


@lru_cache(maxsize=256)
def _examples(club: Club, key: str, lang: Lang) -> list[Json]:
    sort, _, about = key.partition(".")
    if sort == "readings":
        return [_contrast(club, contrast, lang) for contrast in reading_contrasts(about)]
    example = assumption_example(about)
    last = example.steps[-1]
    decided = [event for event in last.events if event.ruling and event.ruling.about == about]
    move = last.move_behind(decided[0]) if decided else last.moves[0]
    return [
        _scene(example, lang)
        | {
            "assumed": prose(rulebook().assumptions[about].text[lang], lang),
            "verdict": verdict_view(move.verdict, lang),
            "events": [event_view(club, event, lang) for event in decided or last.events],
        }
    ]


def _contrast(club: Club, contrast: Contrast, lang: Lang) -> Json:
    compared = reading_compared(club, contrast.usual.played, contrast.other, lang)
    if not contrast.usual.whole:
        compared["columns"][0]["remarks"].append(say(lang, "compare-not-as-written"))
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
