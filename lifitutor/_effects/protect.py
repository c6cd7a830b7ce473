"""Protect."""

from lifitutor._engine import handlers, holding
from lifitutor._game.verbs import Idiom, Keyword, Shape, Verb

PROTECT = Verb(
    "protect",
    Shape.ON_CARD,
    en="protect",
    it="proteggi",
    printed_en="protects",
    printed_it="protegg(o/e/ere)",
    holds=True,
    rules=(14, 34),
    emblem="shield",
    idioms=(
        Idiom("HIT_IT", it="proteggilo"),
        Idiom("DONE", en="protected", it="protett(o/i)"),
    ),
    keyword=Keyword.PROTECT,
    helps=True,
    worth=2.0,
)

handlers.aimed(PROTECT, holding.hold)
