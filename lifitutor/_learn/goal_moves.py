"""The moves that a learner is offered: the legal ones, and those that only look legal."""

from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement

from lifitutor import actions as do
from lifitutor._engine import legal_actions, possible_answers
from lifitutor._engine.legal import candidates
from lifitutor._engine.targets import is_chosen
from lifitutor._engine.traps import is_trap
from lifitutor._game import tasks
from lifitutor._game.abilities import Effect, Suit, Timing, Whose
from lifitutor._game.cards import Card
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort, Window
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor._learn.goals import LEARNER, Goal
from lifitutor._scenario.scripting import Script
from lifitutor.actions import Action

WAIT = do.Pass(LEARNER)

_MOST_WAYS_TO_DISCARD = 8


def offered(goal: Goal, state: State) -> list[Action]:
    """Empty when the learner has nothing to decide."""
    question = state.question
    if state.over:
        return []
    if isinstance(question, Window):
        return _answers(goal, state) if _is_worth_a_pause(goal, state, question.deed) else []
    if question is not None:
        return list(dict.fromkeys(_choices(state))) if question.by is LEARNER else []
    if state.turn is not LEARNER:
        in_time = state.phase is Phase.THROW and _holds_a_card_for_this_turn(state)
        return _answers(goal, state) if in_time else []
    if state.phase is Phase.THROW:
        return [do.Throw(LEARNER, goal.spec.faces)] if goal.spec.faces else []
    added = added_moves(goal, state)
    paid_for = {move.card for move in added if isinstance(move, do.Activate) and move.pay}
    usual = [
        move
        for move in _completed(goal, state, candidates(state, LEARNER))
        if not (isinstance(move, do.Activate) and move.card in paid_for)
    ]
    moves = list(dict.fromkeys([*usual, *added]))
    return sorted(moves, key=lambda move: isinstance(move, do.EndTurn))


def added_moves(goal: Goal, state: State) -> list[Action]:
    """Those that the goal's file adds, for as long as their card is in hand."""
    moves = (Script(step, state, LEARNER).action() for step in goal.also)
    hand = state.army(LEARNER).hand
    return [m for m in moves if not isinstance(m, do.Play | do.Summon) or m.card in hand]


def _holds_a_card_for_this_turn(state: State) -> bool:
    cards = (*state.army(LEARNER).hand, *state.mercenaries(LEARNER))
    return any(card.abilities_timed(Timing.THIS_TURN) for card in cards)


def _is_worth_a_pause(goal: Goal, state: State, deed: Deed) -> bool:
    legal = [move for move in legal_actions(state, LEARNER) if not isinstance(move, do.Pass)]
    if deed.sort is DeedSort.BATTLE:
        # On a tower the lifi are refused, which the learner has to be able to find out.
        untried = deed.by is LEARNER and state.battle is not None and not state.battle.aggressive
        return bool(legal) or (untried and Face.ATTACK in state.army(LEARNER).lifi)
    if deed.by is not LEARNER:
        return bool(legal) or (deed.sort is DeedSort.THROW and _holds_a_card_for_this_turn(state))
    if deed.sort is DeedSort.THROW:
        return goal.spec.reroll is not None and any(isinstance(m, do.Reroll) for m in legal)
    if deed.sort in (DeedSort.SQUARE, DeedSort.TRAP):
        return bool(legal)
    destroys = deed.ability and deed.ability.says(Keyword.DESTROY)
    protects = any(
        effect.verb.keyword is Keyword.PROTECT
        for move in legal
        if isinstance(move, do.Activate)
        for effect in _effects(move.card)
    )
    return bool(destroys) and protects


def _answers(goal: Goal, state: State) -> list[Action]:
    return [*_completed(goal, state, candidates(state, LEARNER)), WAIT]


def _choices(state: State) -> Iterator[Action]:
    army, board = state.army(LEARNER), state.setup.board
    match state.question:
        case tasks.AskDiscard(count=count):
            ways = list(combinations(army.hand, count))
            if len(ways) <= _MOST_WAYS_TO_DISCARD:
                yield from (do.ChooseDiscard(LEARNER, cards) for cards in ways)
        case tasks.AskDraw(count=count):
            decks = combinations_with_replacement(Suit, count)
            yield from (do.ChooseDraw(LEARNER, suits) for suits in decks)
        case tasks.AskCopy():
            faces = (face for face in (*state.so_far.faces, *army.lifi) if face is not Face.COPY)
            yield from (do.CopyFace(LEARNER, face) for face in faces)
        case tasks.AskSquare(index=int()):
            towers = board.towers_on_route(LEARNER, LEARNER)
            squares = (board.first_square(LEARNER), *towers)
            yield from (do.ChooseSquare(LEARNER, square) for square in squares)
        case tasks.AskToss():
            return
    yield from possible_answers(state)


def _completed(goal: Goal, state: State, moves: Iterable[Action]) -> Iterator[Action]:
    """Each move with its dice, and once for each thing that it could be aimed at."""
    dice, own = goal.spec.dice, state.mercenaries(LEARNER)
    for move in moves:
        match move:
            case do.RollDice():
                yield from (do.Move(LEARNER, card, dice) for card in own if dice)
            case do.Reroll():
                yield from [replace(move, result=goal.spec.reroll)] if goal.spec.reroll else []
            case do.UseLifo(face=Face.FORWARD | Face.BACK):
                movers = own if move.face is Face.FORWARD else [p.card for p in state.field]
                yield from (replace(move, target=card) for card in movers if not state.battle)
            case do.UseAggression(card=card):
                yield from [move] if card.aggression else []
            case do.Play(card=card) if is_trap(card):
                squares = range(1, state.setup.board.squares + 1)
                yield from (replace(move, square=square) for square in squares)
            case do.Activate(card=card):
                yield from [replace(move, targets=(t,)) for t in _targets(card, state)] or [move]
            case _:
                yield move


def _effects(card: Card) -> list[Effect]:
    return [effect for ability in card.abilities for effect in ability.effects]


def _targets(card: Card, state: State) -> list[Card]:
    effect = next(filter(is_chosen, _effects(card)), None)
    if effect is None or effect.target is None or effect.target.count != 1:
        return []
    if effect.verb.from_grave:
        return [each for each in state.army(LEARNER).grave if each.suit is Suit.MERCENARY]
    whose = effect.target.whose
    return [
        placed.card
        for placed in state.field
        if whose is Whose.ANY or (placed.card.owner is LEARNER) == (whose is Whose.OWN)
    ]
