"""Annul."""

from lifitutor._engine import annulling, handlers
from lifitutor._game.verbs import Keyword, Shape, Verb

ANNUL = Verb(
    "annul",
    Shape.OF_DEED,
    en="annul",
    it="annulla",
    printed_en="annuls|cancel(s/)|negate(s/)",
    printed_it="annull(o/i/are)",
    rules=(14, 21),
    emblem="moon",
    keyword=Keyword.ANNUL,
    worth=5.0,
)

handlers.unaimed(ANNUL, annulling.annul)
