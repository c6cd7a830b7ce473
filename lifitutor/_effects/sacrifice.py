"""Sacrifice, or make the opponent sacrifice."""

from lifitutor._engine import handlers, sacrificing
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.verbs import Idiom, Shape, Verb
from lifitutor._words import Text

# `by` sacrifices `target`.
SACRIFICE = Verb("sacrifice", rules=(33, 34), emblem="skull", harm="loss")
OPPONENT_SACRIFICES = Verb(
    "opponent_sacrifices",
    Shape.IMPOSED,
    en="sacrifices|sacrifice",
    it="sacrifica",
    label=Text("l’avversario sacrifica", "opponent sacrifices"),
    rules=(33, 34),
    emblem="skull",
    idioms=(
        Idiom(
            "THEY_SACRIFICE",
            en="sacrifice(s/)|(must/has to) sacrifice",
            it="sacrifica|(deve/è costretto a) sacrificare",
        ),
    ),
    harm="loss",
)


def _opponent_has_a_mercenary(state: State, deed: Deed) -> bool:
    return bool(state.mercenaries(deed.by.other))


handlers.unaimed(OPPONENT_SACRIFICES, sacrificing.force, _opponent_has_a_mercenary)
