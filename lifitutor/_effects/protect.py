"""Protect."""

from lifitutor._engine import handlers, holding
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

PROTECT = Verb(
    "protect",
    Text("proteggi", "protect"),
    holds=True,
    rules=(14, 34),
    emblem="shield",
    keyword=Keyword.PROTECT,
    helps=True,
    worth=2.0,
)

handlers.aimed(PROTECT, lambda *effect: holding.hold_unless_refused(*effect)[0])
