"""Adding moves to a situation.

A step is always played to its end as if nobody answered. An answer is then written into that step,
at one of the moments that were passed, and the step is played again.
"""

from msgspec import Struct

from lifitutor import actions as do
from lifitutor._club.model import Club
from lifitutor._engine import legal_actions
from lifitutor._files.documents import Document
from lifitutor._game.state import State
from lifitutor._game.tasks import AskFace, AskMover, AskSquare, AskTarget, Deed, DeedSort, Window
from lifitutor._game.values import replace
from lifitutor._judge.situation import Data, Replay, Situation, replay
from lifitutor._scenario.model import PlayedAttempt
from lifitutor._scenario.runner import with_aims
from lifitutor._scenario.writing import entry_for
from lifitutor.actions import Action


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
    for opening in sorted(openings(played), key=lambda each: each.deed.sort is DeedSort.LIFO):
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
        return action.against is None
    return not isinstance(action, do.Pass)


def with_aims_kept(club: Club, situation: Situation) -> Situation:
    """Writes down what each annul answers, before something changes under it."""
    data = situation.data
    for line, played in zip(data["steps"], replay(club, situation).steps, strict=False):
        for entry, aimed in zip(line.get("then", ()), with_aims(played).then, strict=False):
            if aimed.spec.against:
                entry["against"] = aimed.spec.against
    return Situation.read(club, Document("bench", data))


def with_players_named(club: Club, situation: Situation) -> Situation:
    """A move with no `by` would change hands with the turn."""
    data = situation.data
    for line, played in zip(data["steps"], replay(club, situation).steps, strict=False):
        made = (played.attempts[0], *played.entries)
        for keys, attempt in zip((line, *line.get("then", ())), made, strict=False):
            if keys is line or isinstance(attempt.before.question, Window):
                keys["by"] = attempt.action.by.value
    return Situation.read(club, Document("bench", data))


def _playable(club: Club, situation: Situation) -> Data:
    """The situation's data, less the moves that can no longer be made."""
    data, steps = situation.data, replay(club, situation).steps
    del data["steps"][len(steps) :]
    if steps:
        last = data["steps"][-1]
        del last.get("then", [])[len(steps[-1].entries) :]
        if not last.get("then", True):
            del last["then"]
    return data


def with_step(club: Club, situation: Situation, step: Data) -> Situation:
    data = _playable(club, situation)
    data["steps"].append(step)
    return _with_only_target(club, Situation.changed_to(club, data))


def with_answer(club: Club, situation: Situation, opening: Opening, entry: Data) -> Situation:
    if opening.deed.sort is DeedSort.LIFO and ("play" in entry or "power" in entry):
        entry = entry | {"against": DeedSort.LIFO.value}
    for passes in (0, opening.passes):
        data = _playable(club, situation)
        data["steps"][-1].setdefault("then", []).extend([*[{"pass": True}] * passes, entry])
        answered = Situation.changed_to(club, data)
        taken = replay(club, answered).steps[-1].entries
        if taken and taken[-1].before == opening.state:
            break
    return _with_only_target(club, answered)


def with_choice(club: Club, situation: Situation, entry: Data) -> Situation:
    """Answers the open question. Moves that were waiting behind it stay."""
    played, data = replay(club, situation), situation.data
    step, taken = data["steps"][len(played.steps) - 1], len(played.steps[-1].entries)
    if not _since_last_move(played) and _completes_a_move(played.state, played):
        line = step["then"][taken - 1] if taken else step
        line.update({key: value for key, value in entry.items() if key != "by"})
        return Situation.changed_to(club, data)
    # Earlier questions with one answer are spelt out if the entry would otherwise go to them.
    forced = [a for a in _since_last_move(played) if not isinstance(a.action, do.Pass)]
    active = played.steps[-1].before.turn
    for spelt in ([], [entry_for(each.action, each.before, active) for each in forced]):
        data = situation.data
        data["steps"][len(played.steps) - 1].setdefault("then", [])[taken:taken] = [*spelt, entry]
        chosen = Situation.changed_to(club, data)
        entries = replay(club, chosen).steps[len(played.steps) - 1].entries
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
    return isinstance(question, AskTarget | AskFace | AskSquare)


def _with_only_target(club: Club, situation: Situation) -> Situation:
    """Writes down a target that the last move had no choice about, so that the move names it."""
    played = replay(club, situation)
    for forced in _since_last_move(played)[:1]:
        if _completes_a_move(forced.before, played):
            data = situation.data
            step = data["steps"][len(played.steps) - 1]
            (step.get("then") or [step])[-1].update(
                entry_for(forced.action, forced.before, forced.action.by)
            )
            return Situation.changed_to(club, data)
    return situation


def without_last_move(club: Club, situation: Situation) -> Situation:
    data = _playable(club, situation)
    entries = data["steps"][-1].get("then", []) if data["steps"] else []
    if not entries:
        del data["steps"][-1:]
    else:
        entries.pop()
        while entries and "pass" in entries[-1]:
            entries.pop()
    return Situation.changed_to(club, _playable(club, Situation.changed_to(club, data)))
