"""Lose, gain or end a turn, and win the game."""

from lifitutor._game.verbs import Verb

# The next `amount` turns of `by`, with no toss.
SKIP_TURN = Verb("skip_turn", emblem="moon", worth=4.0, rules=(25,))
# For `by`, after this one.
EXTRA_TURN = Verb("extra_turn", emblem="sun", worth=4.0)
# The turn of `by`, now.
END_TURN = Verb("end_turn", emblem="moon", rules=(9, 38))
WIN = Verb("win", emblem="crown", worth=9.0)
