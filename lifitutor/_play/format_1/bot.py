"""How the bot of 1.0.0 chose."""

from lifitutor import actions as do
from lifitutor._engine import legal_actions, possible_answers
from lifitutor._engine.battle import open_battle
from lifitutor._engine.fighters import possible_battles
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import AskToss, DeedSort, Window
from lifitutor._play.format_1 import habits
from lifitutor._play.format_1.answering import bears_on_the_moment
from lifitutor._play.format_1.appraisal import advantage
from lifitutor._play.format_1.engine import attempt
from lifitutor.actions import Action

_NESTED_CHOICES = 2  # looked into; any further one gets its first answer
_LEAST_GAIN = 0.05
_TEMPO = 2.5  # a move not made is lost for good, and two cautious players would wait for ever
_PHASE_ENDING = (do.Throw, do.RollDice, do.Move, do.Attack, do.EndTurn)


def choose(view: State, side: Side) -> Action:
    """That side's next action, or `Pass` if it has nothing to say. Dice are left to the caller."""
    question = view.question
    if isinstance(question, Window) or (question is None and side is not view.turn):
        return _answer(view, side) or do.Pass(side)
    if question is None:
        return _own_move(view, side)
    if isinstance(question, habits.ASKED_OF_HABIT):
        return habits.usual_answer(view)
    return max(possible_answers(view), key=lambda answer: _prospect(view, answer))


def _answer(view: State, side: Side) -> Action | None:
    question = view.question
    if isinstance(question, Window) and question.deed.sort is DeedSort.THROW:
        return habits.reroll(view, side)
    if open_battle(view) and (effort := habits.battle_effort(view, side)):
        return effort
    answers: list[Action] = [
        action
        for action in legal_actions(view, side)
        if isinstance(action, do.Activate) and bears_on_the_moment(view, action)
    ]
    return _better_than_nothing(view, side, answers)


def _own_move(view: State, side: Side) -> Action:
    legal = legal_actions(view, side)
    if view.phase is Phase.THROW:
        return next(action for action in legal if isinstance(action, do.Throw))
    extras = [action for action in legal if not isinstance(action, _PHASE_ENDING)]
    if extra := _dash(view, side) or _better_than_nothing(view, side, extras):
        return extra
    for action in legal:
        if isinstance(action, do.RollDice):
            return action
    steps = [action for action in legal if isinstance(action, _PHASE_ENDING)]
    return max(steps, key=lambda action: _appeal(view, action))


def _appeal(view: State, action: Action) -> float:
    if isinstance(action, do.EndTurn):
        return advantage(view, action.by)
    return _prospect(view, action) + _TEMPO * isinstance(action, do.Move)


def _dash(view: State, side: Side) -> Action | None:
    """The first of a run of Forward lifi that wins the game."""
    goal, lifi = view.setup.board.first_square(side.other), view.army(side).lifi.count(Face.FORWARD)
    for placed in view.field:
        if placed.card.owner is side and lifi and abs(goal - placed.square) <= lifi:
            step, state = do.UseLifo(side, Face.FORWARD, placed.card), view
            for _ in range(lifi):
                state = _played_out(attempt(state, step).state, 0)
            if state.winner is side:
                return step
    return None


def _better_than_nothing(view: State, side: Side, actions: list[Action]) -> Action | None:
    if not actions:
        return None
    best, bar = None, _outlook(view, side, _NESTED_CHOICES) + _LEAST_GAIN
    for action in actions:
        if (value := _prospect(view, action)) > bar:
            best, bar = action, value
    return best


def _prospect(state: State, action: Action, depth: int = _NESTED_CHOICES) -> float:
    return _outlook(attempt(state, action).state, action.by, depth)


def _outlook(state: State, side: Side, depth: int) -> float:
    """The advantage once all that is pending is over, and the turn's best battle is fought."""
    state = _played_out(state, depth)
    ends = [state]
    if state.phase in (Phase.PLAY, Phase.MOVE, Phase.BATTLE) and not state.agenda:
        attacks = [do.Attack(state.turn, *pair) for pair in possible_battles(state)]
        ends += [_played_out(attempt(state, attack).state, 0) for attack in attacks]
    values = [advantage(end, side) for end in ends]
    return max(values) if side is state.turn else min(values)


def _played_out(state: State, depth: int) -> State:
    """What is pending, with no more cards played, as far as the next toss of the coin."""
    while (question := state.question) and not state.over and not isinstance(question, AskToss):
        if isinstance(question, Window):
            action = _effort_of_either(state) or do.Pass(question.by)
        elif isinstance(question, habits.ASKED_OF_HABIT):
            action = habits.usual_answer(state)
        elif depth:
            action = max(possible_answers(state), key=lambda a: _prospect(state, a, depth - 1))
        else:
            action = next(possible_answers(state))
        state = attempt(state, action).state
    return state


def _effort_of_either(state: State) -> Action | None:
    if not open_battle(state):
        return None
    return habits.battle_effort(state, state.turn) or habits.battle_effort(state, state.turn.other)
