"""Rule numbers for tests, so that adding a rule changes none of them."""

from lifitutor._game.rules import RULES

# These have every level, drills and an edge case. A later rule may do without.
FIRST_RULES = range(1, 43)
NO_SUCH_RULE = RULES[-1] + 1
