"""Send cards from any zone to a pile."""

from lifitutor._game.verbs import Verb

# `target` to `pile`. It is no destruction, sacrifice, discard or draw.
SEND = Verb("send", emblem="cloud", harm="setback", worth=3.0, rules=(15, 16))
