"""Counts the steps of seeded self-play that each reading changes."""

from collections import Counter, deque
from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from typing import Any, cast

from msgspec import Struct

from lifitutor._engine import attempt, default_answer
from lifitutor._files.game_set import starter_set
from lifitutor._game.events import Verdict
from lifitutor._game.readings import READINGS, Readings
from lifitutor._game.setup import Setup
from lifitutor._game.state import State
from lifitutor._game.tasks import Window
from lifitutor._game.values import replace
from lifitutor._judge.questions_ranking import Count
from lifitutor._play.dealing import deal
from lifitutor._play.selfplay import RandomPlayers, chance_for
from lifitutor._scenario.comparison import differences
from lifitutor._scenario.runner import Made, with_final_verdicts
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
    consulted = _readings_consulted(step)
    return {
        reading
        for reading, setup in _switches(step.before.setup)
        if reading in consulted and not turns_out_the_same(step, setup)
    }


class _Watched:
    """Stands in for `Readings`, and notes which of them are looked at."""

    def __init__(self, readings: Readings) -> None:
        self._readings = readings
        self.consulted: set[str] = set()

    def __getattr__(self, reading: str) -> Any:
        self.consulted.add(reading)
        return getattr(self._readings, reading)


def _readings_consulted(step: RecordedStep) -> set[str]:
    """A reading that the engine never looks at cannot change the step, so it needs no replay."""
    watched = _Watched(step.before.setup.readings)
    setup = replace(step.before.setup, readings=cast(Readings, watched))
    _replayed(step, replace(step.before, setup=setup))
    return watched.consulted


@cache
def _switches(setup: Setup) -> list[tuple[str, Setup]]:
    changes: Iterable[tuple[str, dict[str, Any]]] = (
        (reading.id, {reading.id: option})
        for reading in READINGS.values()
        for option in reading.options
        if option != getattr(setup.readings, reading.id)
    )
    return [
        (reading, replace(setup, readings=replace(setup.readings, **change)))
        for reading, change in changes
    ]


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
