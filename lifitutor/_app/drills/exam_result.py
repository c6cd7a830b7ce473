"""A finished exam: the score, each miss as the engine explains it, and what to review."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from lifitutor._app.common.text import Json, href, link
from lifitutor._app.drills.learning import train
from lifitutor._app.drills.question import drill_view
from lifitutor._app.rulings.notes import rule_title
from lifitutor._club.model import Club
from lifitutor._learn.exam import Item
from lifitutor._words import Lang

_WORDS = ("yours", "correct", "to_review", "misses", "all_questions")


def result_view(
    club: Club,
    items: Sequence[Item],
    answers: Sequence[int],
    address: Mapping[str, str | int],
    lang: Lang,
) -> Json:
    marks, misses = [], []
    for number, (item, answer) in enumerate(zip(items, answers, strict=True), start=1):
        right, to = item.question(club).choices[answer].accepted, href(**address, question=number)
        hint = train(lang, "exam_mark", number=number, right=int(right))
        marks.append(link(str(number), to, hint=hint, right=right))
        if not right:
            kicker = train(lang, "exam_question", number=number, count=len(items))
            table = link(train(lang, "exam_on_table"), to)
            misses.append(_miss(club, item, answer, lang) | {"kicker": kicker, "table": table})
    score = len(items) - len(misses)
    summary = train(lang, "exam_summary", misses=len(misses))
    return {
        "score": score,
        "count": len(items),
        "summary": summary,
        "chance": train(lang, "exam_chance", score=_by_guessing(club, items)),
        "spoken": f"{train(lang, 'exam_score', score=score, count=len(items))} {summary}",
        "marks": marks,
        "misses": misses,
        "review": link(train(lang, "title-review"), href(page="review")) if misses else None,
        "words": {key: train(lang, f"exam_{key}") for key in _WORDS},
    }


def _by_guessing(club: Club, items: Sequence[Item]) -> int:
    return round(
        sum(fmean(choice.accepted for choice in item.question(club).choices) for item in items)
    )


def _miss(club: Club, item: Item, answer: int, lang: Lang) -> Json:
    asked = drill_view(club, item, answer, lang)["question"]
    told = asked["answer"]
    return {
        "title": rule_title(item.rule, lang),
        **{part: asked[part] for part in ("scene", "premises", "ask")},
        **{part: told[part] for part in ("why", "lead", "certainty")},
        "picked": item.question(club).choices[answer].say[lang],
        "correct": next(choice.say[lang] for choice in item.question(club).choices if choice.holds),
        "links": [
            link(train(lang, "lesson"), href(rule=item.rule)),
            link(train(lang, "title-drill"), href(page="drill", rule=item.rule)),
        ],
    }
