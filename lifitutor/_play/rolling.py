"""Supplies the chance that the engine never does."""

from itertools import cycle, islice
from random import Random

from lifitutor._engine import allowances, possible_answers, throwing
from lifitutor._engine.asking import CHANCE
from lifitutor._game.lifi import Face
from lifitutor._game.state import State
from lifitutor._game.tasks import AskBattleWinner
from lifitutor._game.values import replace
from lifitutor._play.face_down_traps import unmasked
from lifitutor.actions import Action, DeclareWinner, Move, Reroll, RollDice, Shuffle, Throw, Toss

LEFT_TO_CHANCE = frozenset({Throw, RollDice, Reroll, Toss, Shuffle})


def rolled(action: Action, state: State, chance: Random) -> Action:
    """The action with its result left to chance, if it has one; of the same size as the sample."""
    dice = state.setup.dice
    if type(action) is Throw:
        # Cards can make it more lifi or fewer.
        lifi = islice(cycle(dice.lifi), len(action.faces))
        return Throw(action.by, tuple([chance.choice(faces) for faces in lifi]))
    if type(action) is RollDice:
        # A battle's dice are one each, however many a move has.
        thrown = islice(cycle(_numbered(state)), len(action.dice) or len(dice.numbered))
        return RollDice(action.by, tuple([chance.randint(1, sides) for sides in thrown]))
    if type(action) is Reroll:
        # A throw does not record which die showed a face, so any die that has it may be the one.
        die = chance.choice([faces for faces in dice.lifi if action.face in faces] or dice.lifi)
        return Reroll(action.by, action.face, chance.choice(die))
    if type(action) is Toss:
        return Toss(action.by, chance.random() < 0.5)
    if type(action) is Shuffle:
        return Shuffle(action.by, tuple(chance.sample(range(len(action.order)), len(action.order))))
    return action


def _numbered(state: State) -> tuple[int, ...]:
    """Of numbered dice that differ, a battle or a card rolls the largest."""
    sides = state.setup.dice.numbered
    return sides if state.question is None or state.setup.as_in_1_0 else (max(sides),)


def as_made(action: Action, state: State, seed: int) -> Action:
    """A move chosen from a player's view, as it is made in that seeded game. Chance hangs on the
    seed and the moment, so no undo or detour brings other dice."""
    action = unmasked(action, state)
    if isinstance(state.question, AskBattleWinner) and isinstance(action, DeclareWinner):
        # The learner speaks for both players.
        action = replace(action, by=state.question.by)
    moment = f"{seed}/{state.turn_number}/{type(action).__name__}"
    if isinstance(prompt := state.question, CHANCE):
        # Nobody brings a size of their own, either.
        sample, card = next(possible_answers(state)), prompt.deed.card
        action = replace(sample, by=action.by) if type(action) is type(sample) else action
        moment += f"/{card!r}/{state.so_far.chances.count(card)}"
    elif isinstance(action, Throw):
        action = replace(action, faces=throwing.sample(state))
    elif isinstance(action, RollDice) and state.question:
        moment += "/battle" + "/again" * max(state.so_far.battles - 1, 0)
    elif isinstance(action, RollDice):
        action = replace(action, dice=(1,) * allowances.dice_due(state))
        moment += "/again" * state.so_far.moves
    elif isinstance(action, Toss):
        moment += f"/{state.so_far.faces.count(Face.SKIP_TURN)}"
    elif isinstance(action, Reroll):
        rerolls = (state.so_far.faces + state.army(action.by).lifi).count(Face.REROLL)
        moment += f"/{rerolls}/{'/'.join(state.so_far.faces)}"
    elif isinstance(action, Move):
        # With no dice on the table the engine refuses it: nobody brings a roll of their own.
        action = replace(action, dice=state.so_far.dice)
    return rolled(action, state, Random(moment))
