"""Change cards of the hand, as the Swap lifo does."""

from lifitutor._game.verbs import Verb

SWAP_CARD = Verb("swap_card", emblem="book", rules=(39, 40))
