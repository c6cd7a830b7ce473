"""Forbid something to a card or to a player."""

from lifitutor._game.verbs import Verb

# `ban`, to `target` or else to the player `by`.
FORBID = Verb("forbid", holds=True, emblem="key")
