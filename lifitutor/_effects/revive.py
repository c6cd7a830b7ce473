"""Revive."""

from lifitutor._engine import handlers, revival
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

REVIVE = Verb(
    "revive",
    Text("riporta in vita", "revive"),
    from_grave=True,
    rules=(23, 29),
    emblem="sun",
    keyword=Keyword.REVIVE,
    helps=True,
)

handlers.aimed(REVIVE, revival.revive)
