"""Take control of a card in play."""

from lifitutor._game.verbs import Verb

# For `by`. With no `lasts`, for good.
TAKE_CONTROL = Verb("take_control", emblem="crown", harm="loss", worth=5.0, rules=(15,))
# Of `target` and `other`.
SWAP_CONTROL = Verb("swap_control", emblem="crown", worth=3.0, rules=(15,))
