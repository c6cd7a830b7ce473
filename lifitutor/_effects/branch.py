"""Conditions, "you may" and a choice of effects. Each holds its effects in `branches`."""

from lifitutor._game.verbs import Verb

# The first branch if its `conditions` all hold; else the second, if there is one.
IF = Verb("if")
# `by` may decline its one branch.
MAY = Verb("may")
# `by` picks `amount` different branches, which are done in their printed order.
EITHER = Verb("either")
NOTHING = Verb("nothing")
