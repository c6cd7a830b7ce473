"""Forbid something to a card or to a player."""

from lifitutor._engine import handlers, holding
from lifitutor._game.verbs import Verb

# `ban`, to `target` or else to the player `by`.
FORBID = Verb("forbid", holds=True, emblem="key")

handlers.aimed(FORBID, holding.hold)
handlers.unaimed(FORBID, holding.hold_on_player)
