"""Annul."""

from lifitutor._engine import annulling, handlers
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

ANNUL = Verb(
    "annul",
    Text("annulla", "annul"),
    rules=(14, 21),
    emblem="moon",
    keyword=Keyword.ANNUL,
    worth=5.0,
)

handlers.unaimed(ANNUL, annulling.annul)
