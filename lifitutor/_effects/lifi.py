"""Change the lifi in the tables. With no `face` they are chosen."""

from lifitutor._game.verbs import Verb

# From the table of `by`.
ERASE = Verb("erase", emblem="coin", rules=(32,))
# From the other table to that of `by`.
STEAL_LIFI = Verb("steal_lifi", emblem="coin")
# `amount` of one's own, of `face`, for as many of the opponent's, of `into`.
SWAP_LIFI = Verb("swap_lifi", emblem="coin")
# In the table of `by`, from `face` to `into`.
CONVERT = Verb("convert", emblem="coin")
