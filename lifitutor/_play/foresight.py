"""Where a move leads, by playing it out on the bot's view. No verb is known here: a card is worth
what the table is worth once the engine has carried it out."""

from statistics import fmean

from lifitutor import actions as do
from lifitutor._engine import attempt, legal_actions, possible_answers
from lifitutor._engine.asking import CHANCE
from lifitutor._engine.battle import open_battle
from lifitutor._engine.fighters import possible_battles
from lifitutor._engine.stats import attack_of, defence_of
from lifitutor._game.phases import Phase
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Aftermath, AskToss, Question, Window
from lifitutor._game.values import replace
from lifitutor._play import guesses, habits
from lifitutor._play.appraisal import advantage
from lifitutor._play.face_down_traps import exchanged
from lifitutor._play.prospects import is_sure_to_come
from lifitutor.actions import Action

TEMPO = 2.5  # a move not made is lost for good, and two cautious players would wait for ever

_NESTED_CHOICES = 2  # looked into; any further one gets its first answer
_MOST_NESTED_ANSWERS = 10
_MOST_ATTEMPTS = 400  # for one move; what is left then gets its first answers too
_SHARED_ATTEMPTS = 600  # among the moves to choose from, with cards that are slow to play out
_MOST_BATTLES = 4
_IN_TIME = 0.8  # the share of a later effect's worth that is left for the waiting
_MOST_QUESTIONS = 40  # in a row: cards can keep each other going
_FEW_QUESTIONS = 12  # once the attempts are spent


def prospect(view: State, action: Action, among: int, sees_the_move: bool = True) -> float:
    """`among` is the number of moves that it is compared with. If it `sees_the_move`, the best
    move with the dice on the table is made too."""
    if isinstance(action, do.Activate | do.Summon) and action.card.looks_around:
        hoped = {action.card: guesses.hopeful(action.card)}
        if hoped[action.card] != action.card:
            view, action = exchanged((view, action), hoped)
    most = min(_SHARED_ATTEMPTS // among, _MOST_ATTEMPTS) if view.is_attentive else _MOST_ATTEMPTS
    search = _Search(most, sees_the_move)
    return search.outlook(search.after(view, action), action.by, _NESTED_CHOICES)


def outlook(view: State, side: Side, sees_the_move: bool) -> float:
    """If that side does nothing about it."""
    return _Search(sees_the_move=sees_the_move).outlook(view, side, _NESTED_CHOICES)


def played_out(state: State) -> State:
    return _Search().played_out(state, 0)


class _Search:
    def __init__(self, most_attempts: int = _MOST_ATTEMPTS, sees_the_move: bool = False) -> None:
        self.attempts_left, self.sees_the_move = most_attempts, sees_the_move

    def after(self, state: State, action: Action) -> State:
        self.attempts_left -= 1
        return attempt(state, action).state

    def _nested_prospect(self, state: State, answer: Action, depth: int) -> float:
        if not state.is_attentive:
            return self.outlook(self.after(state, answer), answer.by, depth)
        end = self.played_out(self.after(state, answer), depth, settles=True)
        return self._worth(end, answer.by)

    def outlook(self, state: State, side: Side, depth: int) -> float:
        """The advantage once all that is pending is over, and the turn's best battle is fought;
        the mean of them, where it hangs on chance."""
        state = self.played_out(state, depth)
        if isinstance(state.question, CHANCE) and self._looks_into(depth) and not state.over:
            ends = [self.after(state, result) for result in guesses.results(state)]
            return fmean(self.outlook(end, side, depth) for end in ends)
        best = max if side is state.turn else min
        values = [self._worth(end, side) for end in self._battles(state)]
        for move in _moves_with_the_dice_rolled(state) if self.sees_the_move else ():
            ends = self._battles(self.played_out(self.after(state, move), 0))
            values += [self._worth(end, side) + best(TEMPO, -TEMPO) for end in ends]
        return best(values)

    def _worth(self, state: State, side: Side) -> float:
        """What is due at the start or the end of a turn is carried out now, to see what it does."""
        if not state.later or state.agenda or state.over:
            return advantage(state, side)
        due = [waiting for waiting in state.later if is_sure_to_come(waiting)]
        then = now = replace(state, later=tuple(w for w in state.later if w not in due))
        for waiting in due:
            if not (then.agenda or then.over):
                then = self.played_out(then.push(Window(side, waiting.deed), Aftermath()), 0)
        return _IN_TIME * advantage(then, side) + (1 - _IN_TIME) * advantage(now, side)

    def _battles(self, state: State) -> list[State]:
        ends = [state]
        if state.phase in (Phase.PLAY, Phase.MOVE, Phase.BATTLE) and not state.agenda:
            pairs = possible_battles(state)
            if state.is_attentive and len(pairs) > _MOST_BATTLES:
                pairs.sort(key=lambda pair: defence_of(state, pair[1]) - attack_of(state, pair[0]))
                del pairs[_MOST_BATTLES:]
            attacks = [do.Attack(state.turn, *pair) for pair in pairs]
            ends += [self.played_out(self.after(state, attack), 0) for attack in attacks]
        return ends

    def played_out(self, state: State, depth: int, settles: bool = False) -> State:
        """What is pending, with no more cards played, as far as the toss for a lost turn or any
        chance that is to be looked into. If it `settles`, chance has a middling result."""
        for asked in range(_MOST_QUESTIONS):
            if asked > _FEW_QUESTIONS and self.attempts_left <= 0:
                break
            question = state.question
            if question is None or state.over or isinstance(question, AskToss):
                break
            if isinstance(question, CHANCE) and self._looks_into(depth) and not settles:
                break
            state = self.after(state, self._answer(state, question, depth))
        return state

    def _answer(self, state: State, question: Question, depth: int) -> Action:
        if isinstance(question, Window):
            return _effort_of_either(state) or do.Pass(question.by)
        if isinstance(question, habits.ASKED_OF_HABIT):
            return habits.usual_answer(state)
        if isinstance(question, CHANCE):
            results = guesses.results(state)
            return results[len(results) // 2]
        if not self._looks_into(depth):
            return next(possible_answers(state))
        if len(answers := guesses.answers_to_try(state, _MOST_NESTED_ANSWERS)) == 1:
            return answers[0]
        return max(answers, key=lambda a: self._nested_prospect(state, a, depth - 1))

    def _looks_into(self, depth: int) -> bool:
        return depth > 0 and self.attempts_left > 0


def _moves_with_the_dice_rolled(state: State) -> list[Action]:
    """Only where cards can change a move is it worth the time to look that far."""
    so_far = state.so_far
    if not (state.is_attentive and so_far.dice) or so_far.moved or state.agenda or state.over:
        return []
    return [action for action in legal_actions(state, state.turn) if isinstance(action, do.Move)]


def _effort_of_either(state: State) -> Action | None:
    if not open_battle(state):
        return None
    return habits.battle_effort(state, state.turn) or habits.battle_effort(state, state.turn.other)
