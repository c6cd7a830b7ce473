"""Effects that wait for a named moment."""

from lifitutor._game.verbs import Verb

# Its one branch, the `amount`th time that `trigger` happens from now; with `lasts`, each time
# until then. It remembers the cards spoken of, and outlives its own card.
LATER = Verb("later", emblem="moon")
