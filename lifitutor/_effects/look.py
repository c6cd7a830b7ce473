"""Look at, reveal, reorder and shuffle hidden cards."""

from lifitutor._game.verbs import Verb

# Only `by` sees them.
LOOK = Verb("look", emblem="eye")
# Both players see them.
REVEAL = Verb("reveal", emblem="eye")
# Cards of a deck change places among themselves, as `by` likes.
REORDER = Verb("reorder", emblem="book")
# The decks of `by`; or the one of `suit`.
SHUFFLE = Verb("shuffle", emblem="book", rules=(16,))
