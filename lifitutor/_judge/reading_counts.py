"""Counts the steps of seeded self-play that each reading changes."""

from collections import Counter, deque
from collections.abc import Hashable, Iterator
from functools import partial

from msgspec import Struct

from lifitutor._engine import attempt, default_answer
from lifitutor._files.game_set import starter_set
from lifitutor._game.events import Verdict
from lifitutor._game.readings import READINGS
from lifitutor._game.setup import Setup
from lifitutor._game.state import State
from lifitutor._game.tasks import Window
from lifitutor._game.values import replace
from lifitutor._judge.questions_ranking import Count
from lifitutor._play.dealing import deal
from lifitutor._play.selfplay import RandomPlayers, chance_for
from lifitutor._scenario.comparison import differences
from lifitutor._scenario.runner import Made, with_final_verdicts
from lifitutor._scenario.switching import consulted, other_options, under
from lifitutor.actions import Action, Pass


class Answer(Struct, frozen=True):
    """What a player did within a step. A `forced` answer was the only one, so it was no choice."""

    moment: Hashable
    action: Action
    forced: bool


class RecordedStep(Struct, frozen=True):
    """From one moment with nothing pending to the next. Passes are not recorded."""

    before: State
    action: Action
    answers: tuple[Answer, ...]
    verdict: Verdict
    after: State


def count_changes(seed: int, games: int) -> Count:
    steps, changed = 0, Counter[str]()
    for game in range(games):
        for step in steps_of_game(seed, game):
            steps += 1
            changed.update(readings_that_change(step))
    return Count(seed, games, steps, {reading: changed[reading] for reading in READINGS})


def steps_of_game(seed: int, game: int) -> Iterator[RecordedStep]:
    players = RandomPlayers(chance_for(seed, game))
    made: list[Made] = []
    for state, action, outcome in players.play(deal(starter_set(), players.chance)):
        made.append((action, state, outcome, True))
        if outcome.state.question is None:
            yield recorded(made)
            made = []


def recorded(made: list[Made]) -> RecordedStep:
    answers = tuple(
        Answer(_moment(state), action, forced=action == default_answer(state))
        for action, state, _, _ in made[1:]
        if not isinstance(action, Pass)
    )
    first = with_final_verdicts(made)[0]
    return RecordedStep(first.before, first.action, answers, first.verdict, made[-1][2].state)


def readings_that_change(step: RecordedStep) -> set[str]:
    readings = [s for s in consulted(partial(_replayed, step), step.before) if s in READINGS]
    return {
        reading
        for reading, option in other_options(step.before.setup, readings)
        if not turns_out_the_same(step, under(step.before, reading, option).setup)
    }


def turns_out_the_same(step: RecordedStep, setup: Setup) -> bool:
    made = _replayed(step, replace(step.before, setup=setup))
    if made is None or with_final_verdicts(made)[0].verdict is not step.verdict:
        return False
    after = replace(made[-1][2].state, setup=step.after.setup)
    return after == step.after or not differences(after, step.after)


def _replayed(step: RecordedStep, state: State) -> list[Made] | None:
    """None if a choice that was made never comes up, or one comes up that was not made."""
    made: list[Made] = [(step.action, state, attempt(state, step.action), True)]
    waiting = deque(step.answers)
    while (state := made[-1][2].state).question is not None:
        action = _take(waiting, _moment(state)) or default_answer(state)
        if action is None:
            return None
        made.append((action, state, attempt(state, action), True))
    return made if all(answer.forced for answer in waiting) else None


def _take(waiting: deque[Answer], moment: Hashable) -> Action | None:
    """The next answer given at such a moment. Forced ones that do not come up are stepped over."""
    for answer in waiting:
        if answer.moment == moment:
            waiting.remove(answer)
            return answer.action
        if not answer.forced:
            break
    return None


def _moment(state: State) -> Hashable:
    """What is being asked, in terms that a switched reading leaves alone, unlike deeds' serials."""
    question = state.question
    assert question is not None
    about = (question.deed.sort, question.deed.card) if isinstance(question, Window) else None
    return type(question), question.by, about
