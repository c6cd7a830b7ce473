"""Start a battle."""

from lifitutor._game.verbs import Verb

# `target` attacks `other` at once, wherever they are.
FIGHT = Verb("fight", emblem="sword", harm="loss", worth=3.0)
