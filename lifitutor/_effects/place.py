"""Put a card on a square, with no way between."""

from lifitutor._game.verbs import Verb

# `target`, a mercenary or a trap, onto `place`.
PLACE = Verb("place", emblem="boot", harm="setback", worth=3.0, rules=(1,))
# `target` with `other`; or, with no `other`, the two cards of `target`.
SWAP_PLACES = Verb("swap_places", emblem="mask", worth=3.0, rules=(1,))
