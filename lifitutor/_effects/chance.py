"""Dice and coins. `Measure.RESULT` and `Measure.HEADS` read what came up."""

from lifitutor._game.verbs import Verb

# `amount` numbered dice.
ROLL = Verb("roll", emblem="coin")
# `amount` coins. A right call is heads.
TOSS = Verb("toss", emblem="coin")
