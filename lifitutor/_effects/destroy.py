"""Destroy."""

from lifitutor._engine import destruction, handlers
from lifitutor._game.verbs import Idiom, Keyword, Shape, Verb

DESTROY = Verb(
    "destroy",
    Shape.ON_CARD,
    en="destroy",
    it="distruggi",
    printed_en="destroys",
    printed_it="distrugg(o/e/ere)",
    rules=(2, 34),
    emblem="bolt",
    idioms=(
        Idiom("HIT_IT", it="distruggilo|lo distrugg(e/i/o)"),
        Idiom("DONE", en="destroyed", it="distrutt(o/i)"),
    ),
    keyword=Keyword.DESTROY,
    harm="loss",
    worth=5.0,
)

handlers.aimed(DESTROY, destruction.by_effect)
