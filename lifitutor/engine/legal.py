"""What can be done now. Candidates are drawn up here, and judged by the checks of `attempt`."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, islice
from typing import Any

from lifitutor.engine import (
    declaring,
    discarding,
    drawing,
    hand_faces,
    kept_lifi,
    phases,
    powers,
    sacrificing,
    summoning,
    targets,
    throwing,
)
from lifitutor.engine.core import settled
from lifitutor.engine.dispatch import JUDGES
from lifitutor.game import actions as do
from lifitutor.game import tasks
from lifitutor.game.abilities import Kind
from lifitutor.game.actions import Action
from lifitutor.game.lifi import Face
from lifitutor.game.phases import Phase
from lifitutor.game.sides import Side
from lifitutor.game.state import State
from lifitutor.game.tasks import Happening, Window


def legal_actions(state: State, by: Side | None = None) -> list[Action]:
    """The actions that would be neither refused nor burned, for one player or for both.

    Targets, squares and payments are left out, to be asked for next. A throw, a roll or a reroll
    is listed once, with a sample result for the caller to replace.
    """
    if state.over:
        return []
    state, question = settled(state), state.question
    if question is not None and not isinstance(question, Window):
        return list(possible_answers(state)) if by in (None, question.by) else []
    judges = JUDGES[type(question)]
    legal = [
        action
        for side in ((state.turn, state.turn.other) if by is None else (by,))
        for action in candidates(state, side)
        if judges[type(action)][0](state, action) is None
    ]
    if question is not None:
        legal.append(do.Pass(by or question.by.other))
    return legal


def possible_answers(state: State) -> Iterator[Action]:
    """The answers to an open question other than a window. There can be very many."""
    question = state.question
    assert question is not None
    judges = JUDGES[type(question)]
    for action in _ANSWERS[type(question)](state, question):
        if judges[type(action)][0](state, action) is None:
            yield action


def default_answer(state: State) -> Action | None:
    """What happens if nobody says anything: a window is passed, a mercenary goes to the first
    square, and a question with one answer gets it. None for a real choice, or no question."""
    if (question := state.question) is None:
        return None
    if isinstance(question, Window):
        return do.Pass(question.by.other)
    if isinstance(question, tasks.AskBattleDice):
        return None
    if isinstance(question, tasks.AskSquare) and question.index is not None:
        return do.ChooseSquare(question.by, state.setup.board.first_square(question.by))
    answers = (a for a in possible_answers(state) if not (isinstance(a, do.Summon) and a.square))
    first, *others = islice(answers, 2)
    return None if others else first


def candidates(state: State, side: Side) -> list[Action]:
    """What this player might think of doing, with nothing asked or in a window, legal or not."""
    army, question = state.army(side), state.question
    found: list[Action] = [do.Play(side, card) for card in army.hand if card.kind is Kind.PROPHECY]
    for placed in state.field:
        if (card := placed.card).owner is side and card.abilities:
            for index in powers.chosen_powers(card):
                found.append(do.UsePower(side, card, ability=index))
    if isinstance(question, Window):
        if question.deed.sort is Happening.THROW and side is state.turn:
            found += [do.Reroll(side, face, face) for face in dict.fromkeys(state.so_far.faces)]
        elif question.deed.sort is Happening.BATTLE and (battle := state.battle):
            found += [do.UseLifo(side, face) for face in dict.fromkeys(army.lifi)]
            found.append(
                do.UseAggression(side, battle.attacker if side is state.turn else battle.defender)
            )
    elif side is state.turn:
        found += _turn_candidates(state, side)
    return found


def _turn_candidates(state: State, side: Side) -> list[Action]:
    dice = state.setup.dice
    if state.phase is Phase.THROW:
        return [do.Throw(side, tuple([faces[0] for faces in dice.lifi]))]
    found: list[Action] = []
    if state.phase is Phase.PLAY:
        found += _summons(state, side)
    if not state.so_far.moved:
        if state.so_far.dice:
            found += [do.Move(side, card, state.so_far.dice) for card in state.mercenaries(side)]
        elif state.mercenaries(side):
            found.append(do.RollDice(side, (1,) * len(dice.numbered)))
    if state.phase is not Phase.END:
        lifi = state.army(side).lifi
        found += [do.UseLifo(side, face) for face in _SPENT_OUTSIDE_BATTLE if face in lifi]
        found += [do.Attack(side, *pair) for pair in phases.possible_battles(state)]
    found.append(do.EndTurn(side))
    return found


_SPENT_OUTSIDE_BATTLE = (Face.FORWARD, Face.BACK, Face.BLOCK_ATTACK, Face.BLOCK_DEFENCE)


def _summons(state: State, side: Side) -> list[Action]:
    cards = [card for card in state.army(side).hand if card.kind is not Kind.PROPHECY]
    squares = (None, *summoning.places(state, side)[1:]) if cards else ()
    return [do.Summon(side, card, square) for card in cards for square in squares]


_ANSWERS: dict[type, Callable[[State, Any], Iterable[Action]]] = {
    tasks.AskTarget: lambda state, q: (
        do.ChooseTarget(q.by, cards)
        for cards in targets.choices(state, q.deed, declaring.effect_asked(q))
    ),
    tasks.AskSquare: lambda state, q: (
        do.ChooseSquare(q.by, square) for square in declaring.squares_offered(state)
    ),
    tasks.AskFace: lambda state, q: (
        do.ChooseFace(q.by, face) for face in dict.fromkeys(state.so_far.faces)
    ),
    tasks.AskMover: lambda state, q: (
        do.ChooseTarget(q.by, (card,)) for card in kept_lifi.movers(state, q.by, q.face)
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
    tasks.AskBattleDice: lambda state, q: (do.RollDice(q.by, (1, 1)),),
    tasks.AskBattleWinner: lambda state, q: (
        do.DeclareWinner(q.by, side) for side in (q.by, q.by.other, None)
    ),
    tasks.AskToss: lambda state, q: (do.Toss(q.by, True), do.Toss(q.by, False)),
    tasks.AskCopy: lambda state, q: (do.CopyFace(q.by, face) for face in throwing.copiable(state)),
    tasks.AskMultiply: lambda state, q: (
        do.MultiplyFace(q.by, face) for face in throwing.doublable(state)
    ),
    tasks.AskDraw: lambda state, q: (
        do.ChooseDraw(q.by, suits) for suits in hand_faces.draw_choices(state)
    ),
    tasks.AskSwap: lambda state, q: (do.ChooseSwap(q.by, card) for card in state.army(q.by).hand),
    tasks.AskSummon: lambda state, q: _summons(state, q.by),
}
