"""A player that tries each of its moves on its own view of the table, and keeps the best.

It is given a view (see `sight`) and nothing else, and uses no chance: the same view always gets
the same choice.
"""

from collections import Counter

from lifitutor import actions as do
from lifitutor._engine import attempt, legal_actions
from lifitutor._engine.asking import CHANCE
from lifitutor._engine.battle import open_battle
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import DeedSort, Window
from lifitutor._game.terms import Occasion
from lifitutor._play import guesses, habits
from lifitutor._play.answering import bears_on_the_moment
from lifitutor._play.appraisal import advantage
from lifitutor._play.foresight import TEMPO, outlook, played_out, prospect
from lifitutor.actions import Action

_MOST_ANSWERS = 40
_MOST_USES = 2  # of one card in a turn
_USES = (Occasion.PLAYED, Occasion.SUMMONED)
_MOST_SUMMONS = 12
_LONGEST_TURN = 150  # happenings
_LEAST_GAIN = 0.05
_PHASE_ENDING = (do.Throw, do.RollDice, do.Move, do.Attack, do.EndTurn)


def choose(view: State, side: Side, *refused: Action) -> Action:
    """That side's next action, or `Pass` if it has nothing to say. Dice are left to the caller.
    `refused` are those that looked legal, and that a hidden card has ruled out."""
    question = view.question
    if isinstance(question, Window) or (question is None and side is not view.turn):
        return _answer(view, side, refused) or do.Pass(side)
    if question is None:
        return _own_move(view, side, _legal(view, side, refused))
    if isinstance(question, habits.ASKED_OF_HABIT):
        return habits.usual_answer(view)
    answers = [a for a in guesses.answers_to_try(view, _MOST_ANSWERS) if a not in refused]
    if isinstance(question, CHANCE) or len(answers) == 1:
        return answers[0]
    if _has_gone_on_too_long(view):
        return answers[-1]  # "no", or the fewest cards
    return max(answers, key=lambda answer: prospect(view, answer, len(answers)))


def _legal(view: State, side: Side, refused: tuple[Action, ...]) -> list[Action]:
    """Less what would let a card that comes back to the hand be used for ever."""
    legal = legal_actions(view, side)
    legal = [action for action in legal if action not in refused] if refused else legal
    if _has_gone_on_too_long(view):
        return [action for action in legal if not isinstance(action, do.Activate | do.Summon)]
    if not (history := view.so_far.history):
        return legal
    uses = Counter(each.card for each in history if each.occasion in _USES)
    return [a for a in legal if not isinstance(a, do.Play | do.Summon) or uses[a.card] < _MOST_USES]


def _has_gone_on_too_long(view: State) -> bool:
    return len(view.so_far.history) > _LONGEST_TURN or view.so_far.summons > _MOST_SUMMONS


def _answer(view: State, side: Side, refused: tuple[Action, ...]) -> Action | None:
    question = view.question
    if isinstance(question, Window) and question.deed.sort is DeedSort.THROW:
        if (reroll := habits.reroll(view, side)) or not view.is_attentive:
            return reroll
    elif open_battle(view) and (effort := habits.battle_effort(view, side)):
        return effort
    answers: list[Action] = [
        action
        for action in _legal(view, side, refused)
        if isinstance(action, do.Activate) and bears_on_the_moment(view, action)
    ]
    return _better_than_nothing(view, side, answers)


def _own_move(view: State, side: Side, legal: list[Action]) -> Action:
    if view.phase is Phase.THROW:
        return next(action for action in legal if isinstance(action, do.Throw))
    extras = [action for action in legal if not isinstance(action, _PHASE_ENDING)]
    if extra := _dash(view, side) or _better_than_nothing(view, side, extras):
        return extra
    for action in legal:
        if isinstance(action, do.RollDice):
            return action
    steps = [action for action in legal if isinstance(action, _PHASE_ENDING)]
    return max(steps, key=lambda action: _appeal(view, action, len(steps)))


def _appeal(view: State, action: Action, among: int) -> float:
    if isinstance(action, do.EndTurn):
        return advantage(view, action.by)
    return prospect(view, action, among) + TEMPO * isinstance(action, do.Move)


def _dash(view: State, side: Side) -> Action | None:
    """The first of a run of Forward lifi that wins the game."""
    last, lifi = view.setup.board.route(side)[::-1], view.army(side).lifi.count(Face.FORWARD)
    for placed in view.field:
        if placed.card.owner is side and lifi and placed.square in last[: lifi + 1]:
            step, state = do.UseLifo(side, Face.FORWARD, placed.card), view
            for _ in range(lifi):
                state = played_out(attempt(state, step).state)
            if state.winner is side:
                return step
    return None


def _better_than_nothing(view: State, side: Side, actions: list[Action]) -> Action | None:
    if not actions:
        return None
    with_cards = any(isinstance(action, do.Activate) for action in actions)
    best, bar = None, outlook(view, side, with_cards) + _LEAST_GAIN
    for action in actions:
        if (value := prospect(view, action, len(actions), with_cards)) > bar:
            best, bar = action, value
    return best
