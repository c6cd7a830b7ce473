"""A drill on the table. Its question already tells the whole situation, in words."""

from lifitutor._app.common.text import prose
from lifitutor._app.course.question import QuestionView, question_view
from lifitutor._club.model import Club
from lifitutor._game.values import replace
from lifitutor._learn.exam import Item
from lifitutor._words import Lang


def drill_view(
    club: Club, item: Item, picked: int | None, lang: Lang, *, feedback: bool = True
) -> QuestionView:
    """A list of the moves would only repeat it, and might give the answer away."""
    view = question_view(club, item.question(club), picked, lang, feedback=feedback)
    whole = item.question(club).ask[lang]
    scene, stop, ask = whole.rpartition(". ")
    told = view.question.scene + prose(scene + stop, lang)
    asked = replace(view.question, scene=told, deeds=[], cards=[], ask=prose(ask, lang))
    if asked.answer is None:
        premises = [premise[lang] for premise in item.question(club).premises.values()]
        return replace(view, question=asked, announcement=" ".join([*premises, whole]))
    # A bare "Yes" beside the stamp "Not allowed" would read as a contradiction.
    answer = replace(asked.answer, picked=f"{ask} {asked.answer.picked}")
    return replace(view, question=replace(asked, answer=answer))
