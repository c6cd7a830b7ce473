"""What the bot supposes of what it cannot know, and the few answers that it tries of many."""

from functools import cache
from itertools import cycle, islice
from random import Random
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from lifitutor import actions as do
from lifitutor._engine import possible_answers, targets
from lifitutor._engine.declaring import effect_asked
from lifitutor._game.abilities import Piece, Target
from lifitutor._game.cards import Card
from lifitutor._game.state import State
from lifitutor._game.tasks import AskCards, AskDice, AskLifi, AskShuffle, AskTarget
from lifitutor._game.terms import Zone
from lifitutor._game.values import replace
from lifitutor._play.appraisal import worth_in_hand
from lifitutor._play.rolling import rolled
from lifitutor.actions import Action

_T = TypeVar("_T")
_SAMPLES = 3


def results(state: State) -> list[Action]:
    """A few results of the chance that is asked for, of equal weight and the same every time."""
    question, listed = state.question, list(possible_answers(state))
    if isinstance(question, AskDice):
        sides, count = state.setup.dice.numbered[0], question.count
        pips = spread(list(range(1, sides + 1)), 2 * _SAMPLES)
        # Of several dice the middling sums come up most.
        rolls = [tuple(islice(cycle(pips), first, first + count)) for first in range(len(pips))]
        return [do.RollDice(question.by, roll) for roll in rolls]
    if isinstance(question, AskLifi) or (isinstance(question, AskShuffle) and question.count):
        chance = Random(0)
        return [rolled(listed[0], state, chance) for _ in range(_SAMPLES)]
    return listed


def answers_to_try(state: State, most: int) -> list[Action]:
    """All, if they are few. Of many sets of cards: the best so many, and the worst."""
    question = state.question
    listed = list(islice(possible_answers(state), 10 * most))
    if len(listed) <= most:
        return listed
    if isinstance(question, AskCards):
        cards, least, greatest = list(question.cards), question.least, question.most
    elif isinstance(question, AskTarget):
        cards = targets.candidates(state, question.deed, effect := effect_asked(question))
        least, greatest = targets.bounds(effect, len(cards))
    else:
        return spread(listed, most)
    # One's own from the best down, then the opponent's from the worst up; and the other way round.
    ranked = sorted(cards, key=lambda c: worth_in_hand(c) * (-1 if c.owner is question.by else 1))
    sizes = spread(list(range(greatest, least - 1, -1)), most // 2)
    ends = [
        do.ChooseTarget(question.by, tuple(order[:size]))
        for size in sizes
        for order in (ranked, ranked[::-1])
    ]
    return list(dict.fromkeys([*ends, *spread(listed, most)]))[:most]


def spread(options: list[_T], most: int) -> list[_T]:
    """Evenly, from the first to the last."""
    if len(options) <= most:
        return options
    return [options[step * (len(options) - 1) // (most - 1)] for step in range(most)]


@cache
def hopeful(card: Card) -> Card:
    """As if whatever it seeks in a deck were there: a view's blanks fit no description."""
    return replace(card, abilities=_unparticular(card.abilities))


def _unparticular(part: Any) -> Any:
    if isinstance(part, Target) and part.zone is Zone.DECK:
        piece = Piece.PROPHECY if part.piece in (Piece.TRAP, Piece.LASTING) else part.piece
        return replace(part, kind=None, filters=(), piece=piece)
    if type(part) is tuple:
        return tuple(map(_unparticular, part))
    return type(part)(*_unparticular(astuple(part))) if isinstance(part, Struct) else part
