"""Give aggression back, or take it away."""

from lifitutor._game.verbs import Verb

RESTORE = Verb("restore", emblem="flame", helps=True, rules=(23,))
EXHAUST = Verb("exhaust", emblem="flame", harm="setback", rules=(23,))
