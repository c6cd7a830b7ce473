"""Adding moves to a situation.

A step is always played to its end as if nobody answered. An answer is then written into that step,
at one of the moments that were passed, and the step is played again.
"""

from collections.abc import Iterable

from msgspec import Struct

from lifitutor import actions as do
from lifitutor._club.model import Club
from lifitutor._engine import legal_actions
from lifitutor._files.changing import changed
from lifitutor._game.state import State
from lifitutor._game.tasks import AskFace, AskMover, AskSquare, AskTarget, Deed, DeedSort, Window
from lifitutor._game.values import replace
from lifitutor._judge.situation import Replay, Situation, checked, replay, within_limits
from lifitutor._play.answering import waits_for_this
from lifitutor._scenario.model import PlayedAttempt
from lifitutor._scenario.runner import with_aims
from lifitutor._scenario.schema import NO_MOVE, EntrySpec, MoveSpec, StepSpec
from lifitutor._scenario.writing import entry_for
from lifitutor.actions import Action

_PASS = changed(NO_MOVE, pass_=True)
_MOST_OPENINGS = 20  # at which answers are looked for


class Opening(Struct, frozen=True):
    """A moment of the last step at which an answer could still go, after so many `passes`."""

    state: State
    deed: Deed
    index: int
    passes: int


def openings(played: Replay) -> list[Opening]:
    found: list[Opening] = []
    for attempt in _since_last_move(played):
        if isinstance(window := attempt.before.question, Window):
            # A scenario does not pass on a lifo: it names one that it answers.
            passes = sum(each.deed.sort is not DeedSort.LIFO for each in found)
            found.append(Opening(attempt.before, window.deed, len(found), passes))
    return found


def _since_last_move(played: Replay) -> tuple[PlayedAttempt, ...]:
    if not played.steps:
        return ()
    attempts = played.steps[-1].attempts
    last = max(index for index, attempt in enumerate(attempts) if attempt.scripted)
    return attempts[last + 1 :]


def legal_answers(played: Replay) -> list[tuple[Opening, Action]]:
    """Each at its first moment, which is a lifo's only if there is no other; but an annul at each,
    since the moment is what it annuls."""
    found: dict[Action, tuple[Opening, Action]] = {}
    first = openings(played)[:_MOST_OPENINGS]
    for opening in sorted(first, key=lambda each: each.deed.sort is DeedSort.LIFO):
        for side in (opening.deed.by.other, opening.deed.by):
            for action in legal_actions(opening.state, side):
                if _is_an_answer(action, opening):
                    if isinstance(action, do.Activate) and action.card.annuls:
                        action = replace(action, against=opening.deed.serial)
                    found.setdefault(action, (opening, action))
    return list(found.values())


def _is_an_answer(action: Action, opening: Opening) -> bool:
    """What has nothing to do with the moment is offered as a step of its own."""
    if isinstance(action, do.UseLifo):
        return opening.deed.sort is DeedSort.BATTLE
    if isinstance(action, do.Activate):
        is_a_moment = opening.deed.sort is DeedSort.MOMENT
        return action.against is None and (not is_a_moment or waits_for_this(opening.state, action))
    return not isinstance(action, do.Pass)


def with_aims_kept(club: Club, situation: Situation) -> Situation:
    """Writes down what each annul answers, before something changes under it."""
    steps = list(situation.spec.steps)
    for index, played in enumerate(replay(club, situation).steps):
        aimed = tuple(entry.spec for entry in with_aims(played).then)
        steps[index] = changed(steps[index], then=aimed + steps[index].then[len(aimed) :])
    return Situation.of(club, changed(situation.spec, steps=tuple(steps)))


def with_players_named(club: Club, situation: Situation) -> Situation:
    """A move with no `by` would change hands with the turn."""
    steps = list(situation.spec.steps)
    for index, played in enumerate(replay(club, situation).steps):
        then = list(steps[index].then)
        for number, made in enumerate(played.entries):
            if isinstance(made.before.question, Window):
                then[number] = changed(then[number], by=made.action.by)
        steps[index] = changed(steps[index], by=played.attempts[0].action.by, then=tuple(then))
    return Situation.of(club, changed(situation.spec, steps=tuple(steps)))


def _playable(club: Club, situation: Situation) -> list[StepSpec]:
    """The steps, less the moves that can no longer be made."""
    played = replay(club, situation).steps
    steps = list(situation.spec.steps[: len(played)])
    if steps:
        steps[-1] = changed(steps[-1], then=steps[-1].then[: len(played[-1].entries)])
    return steps


def _with_steps(club: Club, situation: Situation, steps: Iterable[StepSpec]) -> Situation:
    spec = changed(situation.spec, steps=tuple(steps))
    return within_limits(club, Situation.changed_to(club, spec))


def _with_entries(step: StepSpec, at: int, moves: Iterable[MoveSpec]) -> StepSpec:
    entries = (checked(EntrySpec, move) for move in moves)
    return checked(StepSpec, changed(step, then=(*step.then[:at], *entries, *step.then[at:])))


def _completed(step: StepSpec, entries: int, rest: MoveSpec) -> StepSpec:
    """Adds the rest to the move that ends so many entries, or with none to the step's own."""
    if not entries:
        return checked(StepSpec, step, rest)
    then = list(step.then)
    then[entries - 1] = checked(EntrySpec, then[entries - 1], rest)
    return changed(step, then=tuple(then))


def with_step(club: Club, situation: Situation, move: MoveSpec) -> Situation:
    steps = [*_playable(club, situation), checked(StepSpec, move)]
    return _with_only_target(club, _with_steps(club, situation, steps))


def with_answer(club: Club, situation: Situation, opening: Opening, move: MoveSpec) -> Situation:
    if opening.deed.sort is DeedSort.LIFO and (move.play or move.power):
        move = changed(move, against=DeedSort.LIFO.value)
    *earlier, last = _playable(club, situation)
    for passes in (0, opening.passes):
        step = _with_entries(last, len(last.then), [*[_PASS] * passes, move])
        answered = _with_steps(club, situation, [*earlier, step])
        taken = replay(club, answered).steps[-1].entries
        if taken and taken[-1].before == opening.state:
            break
    return _with_only_target(club, answered)


def with_choice(club: Club, situation: Situation, move: MoveSpec) -> Situation:
    """Answers the open question. Moves that were waiting behind it stay."""
    played, steps = replay(club, situation), list(situation.spec.steps)
    index, taken = len(played.steps) - 1, len(played.steps[-1].entries)
    # A play that names no target has left it open, so "none" needs an entry of its own.
    completes = move.target != () and _completes_a_move(played.state, played)
    if completes and not _since_last_move(played):
        steps[index] = _completed(steps[index], taken, changed(move, by=None))
        return _with_steps(club, situation, steps)
    # Earlier questions with one answer are spelt out if the entry would otherwise go to them.
    forced = [a for a in _since_last_move(played) if not isinstance(a.action, do.Pass)]
    active = played.steps[-1].before.turn
    for spelt in ([], [entry_for(each.action, each.before, active) for each in forced]):
        steps[index] = _with_entries(situation.spec.steps[index], taken, [*spelt, move])
        chosen = _with_steps(club, situation, steps)
        entries = replay(club, chosen).steps[index].entries
        if any(each.before == played.state for each in entries[taken + len(spelt) :][:1]):
            break
    return chosen


def _completes_a_move(state: State, played: Replay) -> bool:
    """Whether the question only asks for what the last play or lifo left out."""
    last = next(a for a in reversed(played.steps[-1].attempts) if a.scripted)
    question = state.question
    if isinstance(question, AskMover):
        return isinstance(last.action, do.UseLifo)
    if not isinstance(last.action, do.Activate) or last.verdict == "refused":
        return False
    # A card that fires in between, or a later effect, has a question of its own.
    return (
        isinstance(question, AskTarget | AskFace | AskSquare)
        and question.deed.card == last.action.card
        and getattr(question, "declaring", True)
    )


def _with_only_target(club: Club, situation: Situation) -> Situation:
    """Writes down a target that the last move had no choice about, so that the move names it."""
    played = replay(club, situation)
    for forced in _since_last_move(played)[:1]:
        names_none = isinstance(forced.action, do.ChooseTarget) and not forced.action.cards
        if _completes_a_move(forced.before, played) and not names_none:
            steps, index = list(situation.spec.steps), len(played.steps) - 1
            target = entry_for(forced.action, forced.before, forced.action.by)
            steps[index] = _completed(steps[index], len(steps[index].then), target)
            return _with_steps(club, situation, steps)
    return situation


def without_last_move(club: Club, situation: Situation) -> Situation:
    steps = _playable(club, situation)
    if steps and (last := steps.pop()).then:
        entries = last.then[:-1]
        while entries and entries[-1].pass_:
            entries = entries[:-1]
        steps.append(changed(last, then=entries))
    shorter = _with_steps(club, situation, steps)
    return _with_steps(club, shorter, _playable(club, shorter))
