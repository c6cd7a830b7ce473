"""A reading or an assumption as a question, with what the club has said of it."""

from functools import lru_cache

from lifitutor._app.club.deciding import (
    Deciding,
    in_words,
    point_of,
)
from lifitutor._app.club.examples import ExampleView
from lifitutor._app.common.bars import BarRow, Bars
from lifitutor._app.common.text import href
from lifitutor._app.common.views import Link, Prose, View
from lifitutor._app.rulings.notes import assumption_note, rule_link
from lifitutor._club.model import Club, Point
from lifitutor._game.grounds import Basis
from lifitutor._game.readings import READINGS
from lifitutor._game.values import replace
from lifitutor._judge.questions_ranking import stored_ranking
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.in_game import assumption_in
from lifitutor._words import Lang, say
from lifitutor._words.dates import day


class NextPoint(View):
    key: str | None
    label: str


class PointView(View):
    key: str
    sort: Basis
    title: str
    question: str
    rules: list[Link]
    show: str | None
    figure: str | None = None
    # At a club:
    decide: str | None = None
    status: str | None = None
    answer: list[Prose] | None = None
    aside: Prose | None = None
    # While it is open on the page:
    anchor: bool | None = None
    examples: list[ExampleView] | None = None
    deciding: Deciding | None = None
    done: str | None = None
    onward: NextPoint | None = None


@lru_cache(maxsize=128)
def reading_point(club: Club, reading: str, lang: Lang) -> PointView:
    text, changed = rulebook().readings[reading], stored_ranking().whole.changed.get(reading)
    figure = say(lang, "questions-uncounted")
    if changed is not None:
        figure = say(lang, "questions-changes", every=_every(reading))
    question = PointView(
        key=f"readings.{reading}",
        sort=Basis.READING,
        title=text.title[lang],
        question=text.question[lang],
        figure=figure,
        rules=[rule_link(number, lang) for number in READINGS[reading].rules],
        show=say(lang, "questions-show_difference"),
    )
    return _at_the_club(club, question, lang)


@lru_cache(maxsize=256)
def assumption_point(club: Club, assumption: str, lang: Lang) -> PointView:
    text = assumption_in(club.box.setup, assumption)
    question = PointView(
        key=f"assumptions.{assumption}",
        sort=Basis.ASSUMED,
        title=text.title[lang],
        question=text.question[lang],
        rules=[],
        show=say(lang, "questions-show_example"),
    )
    return _at_the_club(club, question, lang)


def is_decided_here(club: Club, point: Point) -> bool:
    """Rewordings are compared in "Our game", and what the club has given there is changed there.
    Its own words on a point can still be withdrawn."""
    sort, about = point
    if sort == "reading" or club.own_words(*point):
        return True
    return about != "reworded_rule" and not club.gives(about)


def _at_the_club(club: Club, question: PointView, lang: Lang) -> PointView:
    """A decided point loses its example and its figure, which speak of it as open."""
    if not club.folder:
        return question
    point = point_of(question.key)
    decision = club.decisions.get(point)
    note = assumption_note(club, point[1], lang) if point[0] == "assumption" else None
    change, decide = (
        say(lang, f"decide-{key}") if club.is_live else None for key in ("change", "open")
    )
    decided = replace(question, sort=Basis.CLUB, decide=change, figure=None, show=None)
    if note and not is_decided_here(club, point):
        if note.symbol is not Basis.CLUB:
            return replace(question, rules=note.links)
        to_game = Link(say(lang, "rulebook-change-game"), href(page="game"))
        given = replace(
            decided, question="", decide=None, rules=[] if club.copied_on else [to_game]
        )
        return replace(given, answer=note.texts, aside=note.aside)
    if decision and decision.answer != "unknown":
        status = say(lang, "decide-decided-on", date=day(decision.date))
        own_words = decision.answer == "own_words"
        aside: Prose | None = [say(lang, "club-cannot-follow")] if own_words else None
        return replace(
            decided,
            status=status if decision.date else say(lang, "decide-in-settings"),
            answer=[[text] for text in in_words(club, decision, lang)],
            aside=note.aside if note else aside,
        )
    left_open = say(lang, "decide-left-open-on", date=day(decision.date)) if decision else None
    return replace(question, decide=decide, status=left_open)


def _share(reading: str) -> float:
    count = stored_ranking().whole
    return count.changed.get(reading, 0) / count.steps


def _every(reading: str) -> int:
    """It changes one move in so many, to two figures; 0 if it changes none."""
    return round(float(f"{1 / share:.2g}")) if (share := _share(reading)) else 0


@lru_cache(maxsize=2)
def ranking_bars(club: Club, lang: Lang) -> Bars:
    texts = rulebook().readings
    return Bars(
        description=say(lang, "questions-ranking_plot"),
        axis=say(lang, "questions-axis"),
        rows=tuple(
            BarRow(
                texts[each].title[lang],
                100 * _share(each),
                say(lang, "questions-rate", every=_every(each)),
            )
            for each in stored_ranking().whole.ranked
            if _share(each) and reading_point(club, each, lang).sort is not Basis.CLUB
        ),
    )
