"""Alter a number of a mercenary or of a player."""

from lifitutor._engine import handlers, holding
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

# `change` of `stat` by `amount`, for `target` or else for the player `by`. Adding attack or
# defence is a bonus instead.
ALTER = Verb("alter", Text("cambia un valore", "change a number"), holds=True, emblem="potion")
# Attack and defence.
SWAP_STATS = Verb(
    "swap_stats",
    Text("scambia attacco e difesa", "swap attack and defence"),
    holds=True,
    emblem="potion",
    keyword=Keyword.SWAP_STATS,
)

handlers.aimed(ALTER, holding.hold)
handlers.unaimed(ALTER, holding.hold_on_player)
handlers.aimed(SWAP_STATS, holding.hold)
