"""Give a mercenary a knack."""

from lifitutor._game.verbs import Verb

GRANT = Verb("grant", holds=True, helps=True)
