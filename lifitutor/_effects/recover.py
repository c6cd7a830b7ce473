"""Recover."""

from lifitutor._engine import handlers, revival
from lifitutor._game.verbs import Idiom, Shape, Verb

RECOVER = Verb(
    "recover",
    Shape.ON_FALLEN,
    en="recover",
    it="recupera",
    printed_en="recovers",
    printed_it="recuper(o/i/are)",
    rules=(23, 29, 30),
    emblem="potion",
    idioms=(
        Idiom("RETRIEVE_IT", it="recuperalo"),
        Idiom("TAKE", en="(recover/take)(s/)", it="recuper(a/o/i/are)|prend(i/o/e/ere)"),
        Idiom(
            "WHERE",
            en="(back/) (to/into) (your/my/) hand",
            it="in mano|nella (tua/mia/propria/) mano",
        ),
    ),
    helps=True,
)

handlers.aimed(RECOVER, revival.recover)
