"""Take the opponent's cards into one's own hand."""

from lifitutor._game.verbs import Verb

# From any zone to the hand of `by`.
STEAL = Verb("steal", emblem="mask", harm="loss", worth=4.0, rules=(15, 16))
