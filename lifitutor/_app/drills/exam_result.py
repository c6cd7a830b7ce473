"""A finished exam: the score, each miss as the engine explains it, and what to review."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from lifitutor._app.common.text import href
from lifitutor._app.common.views import Labels, Link, Prose, View
from lifitutor._app.course.question import Premise
from lifitutor._app.drills.learning import train
from lifitutor._app.drills.question import drill_view
from lifitutor._app.rulings.certainty import CertaintyView
from lifitutor._app.rulings.events import EventView
from lifitutor._app.rulings.notes import rule_title
from lifitutor._club.model import Club
from lifitutor._learn.exam import Item
from lifitutor._words import Lang

_WORDS = ("yours", "correct", "to_review", "misses", "all_questions")


class ExamMark(Link, kw_only=True):
    right: bool


class ExamMiss(View):
    kicker: str
    title: str
    scene: Prose
    premises: list[Premise]
    ask: Prose
    why: Prose | None
    lead: list[EventView]
    certainty: CertaintyView
    picked: str
    correct: str
    table: Link
    links: list[Link]


class ExamResult(View):
    score: int
    count: int
    summary: str
    chance: str
    spoken: str
    marks: list[ExamMark]
    misses: list[ExamMiss]
    review: Link | None
    words: Labels


def result_view(
    club: Club,
    items: Sequence[Item],
    answers: Sequence[int],
    address: Mapping[str, str | int],
    lang: Lang,
) -> ExamResult:
    marks, misses = [], []
    for number, (item, answer) in enumerate(zip(items, answers, strict=True), start=1):
        right, to = item.question(club).choices[answer].accepted, href(**address, question=number)
        hint = train(lang, "exam_mark", number=number, right=int(right))
        marks.append(ExamMark(str(number), to, hint, right=right))
        if not right:
            kicker = train(lang, "exam_question", number=number, count=len(items))
            misses.append(_miss(club, item, answer, kicker, to, lang))
    score = len(items) - len(misses)
    summary = train(lang, "exam_summary", misses=len(misses))
    return ExamResult(
        score=score,
        count=len(items),
        summary=summary,
        chance=train(lang, "exam_chance", score=_by_guessing(club, items)),
        spoken=f"{train(lang, 'exam_score', score=score, count=len(items))} {summary}",
        marks=marks,
        misses=misses,
        review=Link(train(lang, "title-review"), href(page="review")) if misses else None,
        words={key: train(lang, f"exam_{key}") for key in _WORDS},
    )


def _by_guessing(club: Club, items: Sequence[Item]) -> int:
    return round(
        sum(fmean(choice.accepted for choice in item.question(club).choices) for item in items)
    )


def _miss(club: Club, item: Item, answer: int, kicker: str, to: str, lang: Lang) -> ExamMiss:
    asked = drill_view(club, item, answer, lang).question
    assert asked.answer is not None
    return ExamMiss(
        title=rule_title(item.rule, lang),
        kicker=kicker,
        scene=asked.scene,
        premises=asked.premises,
        ask=asked.ask,
        why=asked.answer.why,
        lead=asked.answer.lead,
        certainty=asked.answer.certainty,
        table=Link(train(lang, "exam_on_table"), to),
        picked=item.question(club).choices[answer].say[lang],
        correct=item.question(club).choices[item.drill(club).right].say[lang],
        links=[
            Link(train(lang, "lesson"), href(rule=item.rule)),
            Link(train(lang, "title-drill"), href(page="drill", rule=item.rule)),
        ],
    )
