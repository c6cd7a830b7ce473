"""Destroy."""

from lifitutor._engine import destruction, handlers
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

DESTROY = Verb(
    "destroy",
    Text("distruggi", "destroy"),
    rules=(2, 34),
    emblem="bolt",
    keyword=Keyword.DESTROY,
    harm="loss",
    worth=5.0,
)

handlers.aimed(DESTROY, destruction.by_effect)
