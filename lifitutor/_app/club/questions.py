"""What the club could settle: each reading and each assumption, as a question."""

from collections.abc import Iterable
from typing import ClassVar

from lifitutor._app.club.deciding import Deciding, decision_from, form_view, point_of, preview
from lifitutor._app.club.examples import examples_of
from lifitutor._app.club.points import (
    NextPoint,
    PointView,
    assumption_point,
    is_decided_here,
    ranking_bars,
    reading_point,
)
from lifitutor._app.common.address import Address
from lifitutor._app.common.bars import ChartView
from lifitutor._app.common.judge_pass import writing
from lifitutor._app.common.screen import BadAddressError, JudgeScreen, Screen
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import href, said
from lifitutor._app.common.views import Labels, View
from lifitutor._club.model import Club, Decision
from lifitutor._game.grounds import Basis
from lifitutor._game.readings import READINGS
from lifitutor._game.values import replace
from lifitutor._judge.questions_ranking import stored_ranking
from lifitutor._rulebook import AssumptionText, rulebook
from lifitutor._rulebook.in_game import can_arise
from lifitutor._words import ExplainedError, Lang, Message, say

_TEXTS = ("title", "intro", "ranking", "ranking_intro", "method_title", "caveat", "hide")


class ToggleExample(Tap, tag="toggle"):
    key: str


class Decide(Tap, tag="decide"):
    """Opens a question's form. Without a `key`, closes it."""

    key: str | None = None


class Propose(Tap, tag="propose"):
    key: str
    fields: dict[str, str]


class ConfirmDecision(Tap, tag="confirm"):
    key: str
    revision: int


QuestionsTap = ToggleExample | Decide | Propose | ConfirmDecision


class PointGroup(View):
    questions: list[PointView]
    title: str | None = None


class PointSection(View):
    name: str
    title: str
    intro: str
    groups: list[PointGroup]


class QuestionsView(ChartView):
    text: Labels
    method: str
    sections: list[PointSection]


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
        screen = cls(tuple(each for each in asked if each in _keys(club)))
        if len(screen.shown) < len(asked) or key not in (None, *_to_decide(club)):
            raise BadAddressError(ExplainedError("questions-unknown"), nearest=screen)
        if key and not club.is_live:
            why = "pocket-read-only" if club.copied_on else "signin-no-club"
            raise BadAddressError(ExplainedError(why), nearest=screen)
        return replace(screen, deciding=key)

    def address(self) -> dict[str, str | int]:
        given = {"page": self.name, "show": " ".join(self.shown), "decide": self.deciding}
        return {name: value for name, value in given.items() if value}

    @property
    def place(self) -> str:
        return href(page=self.name)

    def tapped(self, club: Club, tap: QuestionsTap) -> Screen:
        try:
            return self._tapped(club, tap)
        except ExplainedError as error:
            return replace(self, refusal=error.message)

    def _tapped(self, club: Club, tap: QuestionsTap) -> Screen:
        match tap:
            case ToggleExample(key) if key in _keys(club):
                others = tuple(each for each in self.shown if each != key)
                return replace(self, shown=others if key in self.shown else (*others, key))
            case Decide(wanted) if club.is_live:
                return Questions(self.shown, wanted if wanted in _to_decide(club) else None)
            case Propose(key, form) if key == self.deciding:
                return Questions(self.shown, key, decision_from(point_of(key), form))
            case ConfirmDecision(key, seen) if key == self.deciding:
                if self.proposed:
                    with writing(self.folder, self.held_pass) as store:
                        store.decide(self.proposed, seen)
                    return Questions(self.shown, answered=key)
        return self

    def view(self, club: Club, lang: Lang) -> QuestionsView:
        count, book = stored_ranking().whole, rulebook()
        method = {"games": count.games, "seed": str(count.seed), "steps": count.steps}
        readings = [
            self._opened(club, reading_point(club, reading, lang), lang) for reading in count.ranked
        ]
        asked = _assumptions(club)
        assumed = {
            each.id: self._opened(club, assumption_point(club, each.id, lang), lang)
            for each in asked
        }
        groups = [
            PointGroup(
                title=title[lang],
                questions=_still_open(assumed[each.id] for each in asked if each.group == group),
            )
            for group, title in book.assumption_groups.items()
        ]
        decided = [each for each in (*readings, *assumed.values()) if each.sort is Basis.CLUB]
        sections = [
            _section("readings", [PointGroup(_still_open(readings))], lang),
            _section("assumptions", groups, lang),
            _section("decided", [PointGroup(decided)], lang),
        ]
        return QuestionsView(
            text={key: say(lang, f"questions-{key}") for key in _TEXTS},
            method=say(lang, "questions-method", **method),
            bars=ranking_bars(club, lang),
            sections=[section for section in sections if section.groups],
        )

    def _opened(self, club: Club, question: PointView, lang: Lang) -> PointView:
        key, point = question.key, point_of(question.key)
        if key in self.shown and question.show:
            anchor = key == self.shown[-1] and not self.deciding
            question = replace(question, examples=examples_of(club, point, lang), anchor=anchor)
        if key == self.answered:
            onward = NextPoint(_next_open(club, key, lang), say(lang, "decide-onward"))
            return replace(question, done=say(lang, "decide-done"), onward=onward)
        if key != self.deciding or not question.decide:
            return question
        previewed = preview(club, self.proposed, lang) if self.proposed else None
        deciding = Deciding(
            form_view(club, point, lang), previewed, said(self.standing(self.refusal), lang)
        )
        return replace(question, deciding=deciding, anchor=True)


def _still_open(questions: Iterable[PointView]) -> list[PointView]:
    return [question for question in questions if question.sort is not Basis.CLUB]


def _next_open(club: Club, key: str, lang: Lang) -> str | None:
    """The first question after this one, in the page's order, that the club has yet to close."""
    groups = list(rulebook().assumption_groups)
    assumptions = sorted(_assumptions(club), key=lambda each: groups.index(each.group))
    questions = [reading_point(club, each, lang) for each in stored_ranking().whole.ranked]
    questions += [assumption_point(club, each.id, lang) for each in assumptions]
    later = questions[[each.key for each in questions].index(key) + 1 :]
    return next((each.key for each in _still_open(later) if each.decide), None)


def _keys(club: Club) -> list[str]:
    readings = [f"readings.{reading}" for reading in READINGS]
    return readings + [f"assumptions.{assumption.id}" for assumption in _assumptions(club)]


def _assumptions(club: Club) -> list[AssumptionText]:
    """Those that this club's game can run into."""
    return [each for each in rulebook().assumptions.values() if can_arise(club.box.setup, each.id)]


def _to_decide(club: Club) -> list[str]:
    return [key for key in _keys(club) if is_decided_here(club, point_of(key))]


def _section(name: str, groups: list[PointGroup], lang: Lang) -> PointSection:
    count = sum(len(group.questions) for group in groups)
    return PointSection(
        name=name,
        title=say(lang, f"questions-{name}", count=count),
        intro=say(lang, f"questions-{name}_intro"),
        groups=[group for group in groups if group.questions],
    )
