"""Summon by an effect."""

from lifitutor._game.verbs import Verb

# `target`, from a hand, a deck or out of the game, for `by`; onto `place`, if given.
SUMMON = Verb("summon", emblem="banner", helps=True, worth=3.0, rules=(1, 18))
