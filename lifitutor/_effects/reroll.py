"""Change what has just been thrown or rolled. `by` is whose dice they must be."""

from lifitutor._game.verbs import Verb

# `amount` of the throw; of `face`, if given.
REROLL_LIFI = Verb("reroll_lifi", emblem="coin", rules=(25,))
# `amount` of the throw, from `face` to `into`. Either is chosen if it is not given.
TURN_FACE = Verb("turn_face", emblem="coin")
# `by` throws `amount` more lifi now, or all of them if it is 0.
THROW_MORE = Verb("throw_more", emblem="coin")
# `amount` of the numbered dice, or all of them if it is 0.
REROLL_DICE = Verb("reroll_dice", emblem="boot")
