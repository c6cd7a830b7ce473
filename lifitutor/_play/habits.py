"""The choices that the bot makes by rule of thumb, with no looking ahead."""

from collections import Counter
from functools import cache
from itertools import product

from lifitutor import actions as do
from lifitutor._engine import attempt, battle_count, legal_actions, possible_answers
from lifitutor._engine.battle import open_battle
from lifitutor._engine.straight_on import past_the_lifo
from lifitutor._game.abilities import Suit
from lifitutor._game.cards import of_suit
from lifitutor._game.lifi import Face
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import AskCopy, AskDiscard, AskDraw, AskMultiply, AskSquare, AskSwap
from lifitutor._play.appraisal import worth_in_hand
from lifitutor.actions import Action

ASKED_OF_HABIT = (AskCopy, AskDiscard, AskDraw, AskMultiply, AskSquare, AskSwap)

_TROOPS_WANTED = 5
_FACES_LIKED = {Face.DRAW: 4, Face.FORWARD: 3, Face.ATTACK: 2, Face.DEFENCE: 1, Face.DISCARD: -1}


def usual_answer(state: State) -> Action:
    return max(possible_answers(state), key=lambda answer: _liking(state, answer))


def _liking(state: State, answer: Action) -> float:
    match answer:
        case do.ChooseDiscard(cards=cards):
            return -sum(map(worth_in_hand, cards))
        case do.ChooseSwap(card=card):
            return -worth_in_hand(card)
        case do.CopyFace(face=face) | do.MultiplyFace(face=face):
            return _FACES_LIKED.get(face, 0)
        case do.ChooseDraw(by=side, suits=suits):
            in_hand = of_suit(state.army(side).hand, Suit.MERCENARY)
            troops = len(state.mercenaries(side)) + len(in_hand)
            return -abs(troops + suits.count(Suit.MERCENARY) - _TROOPS_WANTED)
        case do.ChooseSquare(by=side, square=square):
            return _landings(state, side.other, square) - _landings(state, side, square)
    return 0


def _landings(state: State, side: Side, square: int) -> float:
    """How likely that side's next roll is to end here, counting its leading mercenaries most."""
    board, odds = state.setup.board, _odds(state.setup.dice.numbered)
    origins = {placed.square for placed in state.field if placed.card.owner is side}
    return sum(
        chance * (1 + board.progress(side, origin))
        for origin in sorted(origins)
        for steps, chance in odds.items()
        if board.ahead(side, origin, steps) == square
    )


@cache
def _odds(dice: tuple[int, ...]) -> dict[int, float]:
    sums = Counter(map(sum, product(*(range(1, sides + 1) for sides in dice))))
    return {steps: count / sums.total() for steps, count in sums.items()}


def reroll(state: State, side: Side) -> Action | None:
    for action in legal_actions(state, side):
        if isinstance(action, do.Reroll) and action.face in (Face.SKIP_TURN, Face.DISCARD):
            return action
    return None


def battle_effort(state: State, side: Side) -> Action | None:
    """The next lifo or aggression to spend, if all that is left could change the result."""
    if not (means := _means(state, side)):
        return None
    start = margin = battle_count.margin(state, side)
    lifo = battle_count.formula(state).lifo
    most = sum(m.card.aggression if isinstance(m, do.UseAggression) else lifo for m in means)
    if margin > 0 or margin + most < 0:
        return None
    first = None
    while margin <= 0 and (found := _strengthened(state, side, margin)):
        action, state, margin = found
        first = first or action
    return first if margin >= 0 and margin > start else None


def _means(state: State, side: Side) -> list[Action]:
    """Each lifo that would add a point or take one off the enemy, and the aggression."""
    if (battle := open_battle(state)) is None:
        return []
    if battle.attacker.owner is side:
        fighter, faces = battle.attacker, (Face.ATTACK, battle.defence_lifi and Face.BLOCK_DEFENCE)
    else:
        fighter, faces = battle.defender, (Face.DEFENCE, battle.attack_lifi and Face.BLOCK_ATTACK)
    army = state.army(side)
    lifi: list[Action] = [do.UseLifo(side, face) for face in army.lifi if face in faces]
    has_aggression = fighter.aggression and fighter not in army.spent
    return [*lifi, do.UseAggression(side, fighter)] if has_aggression else lifi


def _strengthened(state: State, side: Side, margin: int) -> tuple[Action, State, int] | None:
    for action in dict.fromkeys(_means(state, side)):
        after = past_the_lifo(attempt(state, action)).state
        if after.battle and (better := battle_count.margin(after, side)) > margin:
            return action, after, better
    return None
