"""The table of a drill that is about several moves, with the choices that are tapped on it."""

from lifitutor._app.table import Mark, Offer, TableView, table_view
from lifitutor._app.table.cards import card_key
from lifitutor._app.table.spotlight import UNLIT, Spotlight, spotlight_on
from lifitutor._club.model import Club
from lifitutor._game.cards import Card
from lifitutor._game.values import replace
from lifitutor._learn.drills import Drill
from lifitutor._learn.questions import Question
from lifitutor._words import Lang, say


def drill_table(
    club: Club, drill: Drill, question: Question, picked: int | None, lang: Lang, feedback: bool
) -> TableView:
    """Before the first move, since any later table would tell how the moves went; once it is
    answered, after the last."""
    marks: dict[int, Mark]
    if picked is None or not feedback:
        state, told = drill.start, UNLIT
        marks = {n: "picked" if n == picked else "open" for n in range(len(drill.spots))}
    else:
        state, told = question.steps[-1].after, spotlight_on(question.why, drill.start)
        marks = {picked: "wrong", drill.right: "right"}
    spots = {n: spot for n in marks if (spot := drill.spots[n]) is not None}
    lit = Spotlight(
        cards=frozenset(spot for spot in spots.values() if isinstance(spot, Card)),
        squares=frozenset(spot for spot in spots.values() if isinstance(spot, int)),
    )
    offers = [
        Offer(
            choice=n,
            mark=marks[n],
            label=f"{question.choices[n].say[lang]}: {say(lang, f'quiz-mark-{marks[n]}')}",
            card=card_key(spot) if isinstance(spot, Card) else None,
            square=spot if isinstance(spot, int) else None,
        )
        for n, spot in spots.items()
    ]
    return replace(table_view(club, state, lang, lit if spots else told), offers=offers)
