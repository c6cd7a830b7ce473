"""Choose cards, for later effects to speak of."""

from lifitutor._game.verbs import Verb

CHOOSE = Verb("choose", emblem="eye")
