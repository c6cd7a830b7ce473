"""Supplies the chance that the engine never does."""

from itertools import cycle, islice
from random import Random

from lifitutor._game.setup import Dice
from lifitutor.actions import Action, Reroll, RollDice, Throw, Toss


def rolled(action: Action, dice: Dice, chance: Random) -> Action:
    """The action with its result left to chance, if it has one."""
    if type(action) is Throw:
        return Throw(action.by, tuple([chance.choice(faces) for faces in dice.lifi]))
    if type(action) is RollDice:
        # A battle's dice are one each, however many a move has.
        thrown = islice(cycle(dice.numbered), len(action.dice) or len(dice.numbered))
        return RollDice(action.by, tuple([chance.randint(1, sides) for sides in thrown]))
    if type(action) is Reroll:
        # A throw does not record which die showed a face, so any die that has it may be the one.
        die = chance.choice([faces for faces in dice.lifi if action.face in faces] or dice.lifi)
        return Reroll(action.by, action.face, chance.choice(die))
    if type(action) is Toss:
        return Toss(action.by, chance.random() < 0.5)
    return action
