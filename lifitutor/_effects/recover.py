"""Recover."""

from lifitutor._engine import handlers, revival
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

RECOVER = Verb(
    "recover",
    Text("recupera", "recover"),
    from_grave=True,
    rules=(23, 29, 30),
    emblem="potion",
    helps=True,
)

handlers.aimed(RECOVER, revival.recover)
