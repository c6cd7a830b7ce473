"""The answers to an open question, drawn up here and held to the checks of `attempt`."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, islice
from typing import Any

from lifitutor import actions as do
from lifitutor._engine import (
    asking,
    battle_count,
    declaring,
    discarding,
    drawing,
    hand_faces,
    kept_lifi,
    sacrificing,
    summoning,
    throwing,
)
from lifitutor._engine.dispatch import JUDGES
from lifitutor._game import tasks
from lifitutor._game.state import State
from lifitutor._game.tasks import Window
from lifitutor.actions import Action

_LEFT_TO_CHANCE = (tasks.AskBattleDice, tasks.AskDice, tasks.AskLifi)


def possible_answers(state: State) -> Iterator[Action]:
    """The answers to an open question other than a window. There can be very many."""
    question = state.agenda[0]
    if draw_up := _RIGHT_ANSWERS.get(type(question)):
        return iter(draw_up(state, question))
    judges = JUDGES[type(question)]
    answers = _ANSWERS[type(question)](state, question)
    return (action for action in answers if judges[type(action)][0](state, action) is None)


def default_answer(state: State) -> Action | None:
    """What happens if nobody says anything: a window is passed, a mercenary goes to the first
    square, a shuffle leaves the order, and a question with one answer gets it. None for a real
    choice, or no question."""
    if (question := state.question) is None:
        return None
    if isinstance(question, Window):
        return do.Pass(question.by.other)
    if isinstance(question, _LEFT_TO_CHANCE):
        return None
    if isinstance(question, tasks.AskShuffle) and question.count:
        return None
    if isinstance(question, tasks.AskPlace) and question.topic == "arrival":
        return do.ChooseSquare(question.by, question.squares[0])
    if isinstance(question, tasks.AskSquare) and question.index is not None:
        return do.ChooseSquare(question.by, state.setup.board.first_square(question.by))
    answers = (a for a in possible_answers(state) if not (isinstance(a, do.Summon) and a.square))
    first, *others = islice(answers, 2)
    return None if others else first


_DrawUp = Callable[[State, Any], Iterable[Action]]

# These come from the very lists that the checks look in, so they need no judging.
_RIGHT_ANSWERS: dict[type, _DrawUp] = {
    tasks.AskTarget: declaring.target_answers,
    tasks.AskMover: kept_lifi.mover_answers,
    tasks.AskToss: lambda state, q: (do.Toss(q.by, True), do.Toss(q.by, False)),
    tasks.AskCopy: lambda state, q: [do.CopyFace(q.by, face) for face in throwing.copiable(state)],
    tasks.AskMultiply: lambda state, q: [
        do.MultiplyFace(q.by, face) for face in throwing.doublable(state)
    ],
    tasks.AskDraw: lambda state, q: [
        do.ChooseDraw(q.by, suits) for suits in hand_faces.draw_choices(state)
    ],
    tasks.AskSwap: lambda state, q: [do.ChooseSwap(q.by, card) for card in state.army(q.by).hand],
}

_ANSWERS: dict[type, _DrawUp] = {
    tasks.AskSquare: lambda state, q: (
        do.ChooseSquare(q.by, square) for square in declaring.squares_offered(state)
    ),
    tasks.AskFace: lambda state, q: (
        do.ChooseFace(q.by, face) for face in dict.fromkeys(state.so_far.faces)
    ),
    tasks.AskDiscard: lambda state, q: (
        do.ChooseDiscard(q.by, cards) for cards in discarding.choices(state)
    ),
    tasks.AskSacrifice: lambda state, q: (
        do.ChooseSacrifice(q.by, cards)
        for cards in combinations(sacrificing.victims(state, q.by, q.asker), q.count)
    ),
    tasks.AskFromGrave: lambda state, q: (
        do.ChooseTarget(q.by, (card,)) for card in drawing.buried_mercenaries(state, q.by)
    ),
    tasks.AskOccupy: lambda state, q: (do.Occupy(q.by, True), do.Occupy(q.by, False)),
    tasks.AskBattleDice: lambda state, q: (
        do.RollDice(q.by, (1,) * sum(battle_count.formula(state).dice)),
    ),
    tasks.AskBattleWinner: lambda state, q: (
        do.DeclareWinner(q.by, side) for side in (q.by, q.by.other, None)
    ),
    tasks.AskSummon: lambda state, q: summoning.options(state, q.by),
    **dict.fromkeys(asking.ANSWERED_BY, asking.answers),
}
