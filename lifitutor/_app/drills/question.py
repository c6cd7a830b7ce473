"""A drill on the table. Its question already tells the whole situation, in words."""

from lifitutor._app.common.text import prose
from lifitutor._app.course.question import AnswerView, QuestionView, question_view
from lifitutor._app.drills.table import drill_table
from lifitutor._app.rulings.events import event_view
from lifitutor._club.model import Club
from lifitutor._game.values import replace
from lifitutor._learn.exam import Item
from lifitutor._words import Lang, say

_LONGEST_PAIRED = 18  # characters: half of a phone's width


def drill_view(
    club: Club, item: Item, picked: int | None, lang: Lang, *, feedback: bool = True
) -> QuestionView:
    """A list of the moves would only repeat it, and might give the answer away."""
    drill, question = item.drill(club), item.question(club)
    table = None
    if not drill.is_of_the_last_step:
        table = drill_table(club, drill, question, picked, lang, feedback)
    view = question_view(club, question, picked, lang, feedback=feedback, table=table)
    whole, ask = question.ask[lang], drill.heading[lang]
    asked = replace(
        view.question,
        scene=view.question.scene + prose(whole.removesuffix(ask), lang),
        deeds=[],
        cards=[],
        ask=prose(ask, lang),
        paired=all(len(choice.say[lang]) <= _LONGEST_PAIRED for choice in question.choices),
    )
    if asked.answer is None:
        premises = [premise[lang] for premise in question.premises.values()]
        return replace(view, question=asked, announcement=" ".join([*premises, whole]))
    answer = _answer(club, item, asked.answer, lang)
    spoken = " ".join(filter(None, [view.announcement, answer.correct]))
    return replace(view, question=replace(asked, answer=answer), announcement=spoken)


def _answer(club: Club, item: Item, answer: AnswerView, lang: Lang) -> AnswerView:
    drill, question = item.drill(club), item.question(club)
    # A bare "Yes" beside the stamp "Not allowed" would read as a contradiction.
    if drill.kind != "rule":
        answer = replace(answer, picked=f"{drill.heading[lang]} {answer.picked}")
    if answer.sort == "wrong":
        right = question.choices[drill.right].say
        answer = replace(answer, correct=say(lang, "quiz-correct", choice=right))
    if drill.is_of_the_last_step:
        return answer
    history = [event_view(club, event, lang) for step in question.steps for event in step.events]
    # Of several moves, a stamp could be taken for any: it is kept only for the one that is sought.
    return replace(answer, history=history, verdict=answer.verdict if drill.focus >= 0 else None)
