"""Do what another prophecy does."""

from lifitutor._game.verbs import Verb

# The `target` is in a grave. What it does at once is done, with no cost.
COPY = Verb("copy", emblem="mask")
