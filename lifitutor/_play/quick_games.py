"""Games between two hasty players, to see whether a club's game comes to an end, and for whom.

They look at one move only, answer nothing, and play their cards much at random."""

from random import Random

from msgspec import Struct

from lifitutor import actions as do
from lifitutor._engine import attempt, legal_actions, possible_answers
from lifitutor._engine.battle import open_battle
from lifitutor._engine.declaring import effect_asked
from lifitutor._game.setup import GameSet
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import AskMover, AskOccupy, AskTarget, Window
from lifitutor._play import guesses, habits
from lifitutor._play.appraisal import advantage
from lifitutor._play.dealing import deal
from lifitutor._play.foresight import TEMPO, played_out
from lifitutor._play.rolling import rolled
from lifitutor._play.selfplay import chance_for
from lifitutor.actions import Action

MOST_TURNS = 200  # whatever the club's own limit, so that a trial ends

_EAGERNESS = 0.35  # to use a card or a lifo that can be used
_MOST_ANSWERS = 12
_MOST_ACTIONS = 60  # in a turn, after which the player only gets on with it
_MOST_ATTEMPTS = 600  # in a turn, after which the game is given up
_ENDING_A_PHASE = (do.Move, do.Attack, do.EndTurn)


class Result(Struct, frozen=True):
    """`how` is the key of the event that won it."""

    first: Side
    winner: Side | None
    how: str | None
    turns: int
    battles: int


def quick_game(box: GameSet, number: int) -> Result:
    chance = chance_for(0, number)
    state, battles, made, how = deal(box, chance), 0, 0, None
    first = state.turn
    while not state.over and state.turn_number <= MOST_TURNS and made < _MOST_ATTEMPTS:
        action = rolled(_choice(state, chance, made < _MOST_ACTIONS), state, chance)
        outcome = attempt(state, action)
        made = made + 1 if outcome.state.turn_number == state.turn_number else 0
        battles += type(action) is do.Attack
        state = outcome.state
        if state.winner:
            how = next(e.key for e in reversed(outcome.events) if e.ground.about == "winning")
    return Result(first, state.winner, how, min(state.turn_number, MOST_TURNS), battles)


def _choice(state: State, chance: Random, has_time: bool) -> Action:
    question, side = state.question, state.turn
    if isinstance(question, Window):
        efforts = (habits.battle_effort(state, each) for each in (side, side.other))
        effort = next(filter(None, efforts), None) if open_battle(state) else None
        return effort or do.Pass(question.by)
    if question:
        return _answer(state, chance)
    legal = legal_actions(state, side)
    if compulsory := [a for a in legal if isinstance(a, do.Throw)]:
        return compulsory[0]
    if has_time and (summons := [a for a in legal if isinstance(a, do.Summon)]):
        return summons[0]
    extras = [a for a in legal if isinstance(a, do.Activate | do.UseLifo)]
    if has_time and extras and chance.random() < _EAGERNESS:
        return chance.choice(extras)
    if rolls := [a for a in legal if isinstance(a, do.RollDice)]:
        return rolls[0]
    steps = [a for a in legal if isinstance(a, _ENDING_A_PHASE)] or legal
    return steps[0] if len(steps) == 1 else max(steps, key=lambda step: _appeal(state, step))


def _answer(state: State, chance: Random) -> Action:
    question = state.question
    if isinstance(question, habits.ASKED_OF_HABIT):
        return habits.usual_answer(state)
    answers = guesses.answers_to_try(state, _MOST_ANSWERS) or [next(possible_answers(state))]
    if isinstance(question, AskOccupy | AskMover):
        return max(answers, key=lambda answer: _appeal(state, answer))
    chance.shuffle(answers)
    if isinstance(question, AskTarget):
        helps = effect_asked(question).verb.helps
        return max(answers, key=lambda answer: _well_aimed(answer, helps))
    return answers[0]


def _well_aimed(answer: Action, helps: bool) -> int:
    cards = answer.cards if isinstance(answer, do.ChooseTarget) else ()
    return sum(1 if (card.owner is answer.by) == helps else -1 for card in cards)


def _appeal(state: State, action: Action) -> float:
    if isinstance(action, do.EndTurn):
        return advantage(state, action.by)
    return advantage(played_out(attempt(state, action).state), action.by) + TEMPO
