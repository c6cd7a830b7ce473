"""Attach a prophecy to a mercenary."""

from lifitutor._game.verbs import Keyword, Verb

# The prophecy stays in play for as long as `target` does, which is its `Scope.BEARER`.
ATTACH = Verb("attach", emblem="sword", rules=(12,), keyword=Keyword.ATTACH)
