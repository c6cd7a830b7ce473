"""Plays a scenario's steps through the engine. Nothing is chosen for the players: a real choice
with no entry is an error, and so is an entry that is never taken."""

from collections import deque
from itertools import islice, takewhile
from typing import Any

from msgspec.structs import astuple

from lifitutor._engine import attempt, default_answer, possible_answers
from lifitutor._files.errors import InputError
from lifitutor._files.yaml_text import in_one_line
from lifitutor._game import tasks
from lifitutor._game.events import Outcome, Verdict
from lifitutor._game.setup import Setup
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Happening, Window
from lifitutor._game.values import replace
from lifitutor._scenario.model import Entry, PlayedAttempt, PlayedStep, Scenario, Step
from lifitutor._scenario.scripting import Script
from lifitutor._scenario.writing import entry_for
from lifitutor._words import Message
from lifitutor.actions import Action, Summon

_ANSWERS_LISTED = 12

Made = tuple[Action, State, Outcome, bool]  # an attempt, from that state, scripted or not

VERB_ASKED: dict[type, str] = {
    tasks.AskTarget: "target",
    tasks.AskFace: "target",
    tasks.AskMover: "target",
    tasks.AskFromGrave: "target",
    tasks.AskSquare: "square",
    tasks.AskDiscard: "discard",
    tasks.AskSacrifice: "sacrifice",
    tasks.AskOccupy: "occupy",
    tasks.AskBattleDice: "roll",
    tasks.AskBattleWinner: "winner",
    tasks.AskToss: "toss",
    tasks.AskCopy: "copy",
    tasks.AskMultiply: "multiply",
    tasks.AskDraw: "draw",
    tasks.AskSwap: "swap",
    tasks.AskSummon: "summon",
}
_IN_PARTS = (tasks.AskDraw, tasks.AskDiscard, tasks.AskSacrifice)
_WINDOW_NEEDED = {
    "use": Happening.BATTLE,
    "aggression": Happening.BATTLE,
    "reroll": Happening.THROW,
}


def run_scenario(scenario: Scenario) -> tuple[PlayedStep, ...]:
    """Plays every step. Raises `InputError` for one that cannot be played as written."""
    played: list[PlayedStep] = []
    for step in scenario.steps:
        played.append(play_step(step, played[-1].after if played else scenario.start))
    return tuple(played)


def play_step(step: Step, before: State) -> PlayedStep:
    played, fault = play_as_far_as_possible(step, before)
    if fault is not None:
        raise fault
    return played


def play_as_far_as_possible(step: Step, before: State) -> tuple[PlayedStep, InputError | None]:
    """What happened, and why the step could not be played as written, if it could not."""
    action = Script(step, before, step.spec.by or before.turn).action()
    made: list[Made] = [(action, before, attempt(before, action), True)]
    fault = None
    try:
        _play_entries(step, made)
    except InputError as error:
        fault = error
        while _answer_by_default(made):  # so that an unreadable entry leaves no window open
            pass
    return PlayedStep(step, before, made[-1][2].state, with_final_verdicts(made)), fault


def replayed_under(played: PlayedStep, setup: Setup) -> PlayedStep:
    """The same step from the same table under other readings and decisions, as far as it goes."""
    return play_as_far_as_possible(played.step, replace(played.before, setup=setup))[0]


def _play_entries(step: Step, made: list[Made]) -> None:
    active = made[0][1].turn
    entries, completing = deque(step.then), step.verb in ("play", "power", "use")
    while (question := (state := made[-1][2].state).question) is not None:
        completing = completing and not isinstance(question, Window)
        taken = _take(entries[0], state, active, completing) if entries else None
        if taken is not None and (whole := _given_in_parts(entries, *taken, state)):
            parts, action, outcome = whole
            part = Outcome(outcome.verdict, state, ())
            made += [(action, state, part, True)] * (parts - 1) + [(action, state, outcome, True)]
            for _ in range(parts):
                entries.popleft()
        elif taken is not None:
            completing = entries.popleft().verb in ("play", "power") or completing
            made.append((taken[0], state, taken[1], True))
        elif not _answer_by_default(made):
            raise _unanswered(step, state, made[-1][2])
    if entries:
        key = "file-entry-after-" + ("failure" if len(made) == 1 else "the-end")
        raise entries[0].place().error(key, verb=entries[0].verb)


def _answer_by_default(made: list[Made]) -> bool:
    """Passes, or gives the only possible answer. False at a real choice, or with no question."""
    state = made[-1][2].state
    default = default_answer(state) if state.question else None
    if default is not None:
        made.append((default, state, attempt(state, default), False))
    return default is not None


def with_final_verdicts(made: list[Made]) -> tuple[PlayedAttempt, ...]:
    """An attempt that was allowed when made may have been annulled since."""
    annulled = {serial for _, _, outcome, _ in made for serial in outcome.annulled}
    return tuple(
        PlayedAttempt(
            action,
            before,
            Verdict.ANNULLED if outcome.serial in annulled else outcome.verdict,
            outcome.events,
            scripted,
        )
        for action, before, outcome, scripted in made
    )


def _take(
    entry: Entry, state: State, active: Side, completing: bool
) -> tuple[Action, Outcome] | None:
    """Attempts the entry, if this is a moment of its sort."""
    question = state.question
    assert question is not None
    if isinstance(question, Window):
        script = Script(entry, state, entry.spec.by or active)
        if not _answers_window(script, entry.verb, question):
            return None
    elif entry.verb == VERB_ASKED[type(question)] and entry.spec.by in (None, question.by):
        script = Script(entry, state, question.by)
    else:
        return None
    action = script.action()
    outcome = attempt(state, action)
    # With one answer to give, an entry that does not fit may be meant for a later question: when
    # this one only completes a play, or is put to the other player.
    may_wait = completing or (entry.spec.by is None and question.by is not active)
    if may_wait and outcome.verdict is Verdict.REFUSED and not isinstance(question, Window):
        return None if default_answer(state) else (action, outcome)
    return action, outcome


def _given_in_parts(
    entries: deque[Entry], first: Action, outcome: Outcome, state: State
) -> tuple[int, Action, Outcome] | None:
    """Several cards to draw, discard or sacrifice may also be listed an entry at a time."""
    question, sort = state.question, (entries[0].verb, entries[0].spec.by)
    if outcome.verdict is not Verdict.REFUSED or not isinstance(question, _IN_PARTS):
        return None
    most = question.count + 1  # one entry too many already makes the whole a wrong answer
    run = list(islice(takewhile(lambda e: (e.verb, e.spec.by) == sort, entries), most))
    parts = [astuple(Script(entry, state, first.by).action())[1] for entry in run]
    joined: tuple[Any, ...] = (first.by, sum(parts, ()))
    action = type(first)(*joined)
    whole = attempt(state, action)
    return (len(run), action, whole) if whole.verdict is Verdict.ALLOWED else None


def _answers_window(script: Script, verb: str, window: Window) -> bool:
    if verb in ("play", "power"):
        return script.deed_answered() is not None
    return verb == "pass" or _WINDOW_NEEDED.get(verb) is window.deed.sort


def _unanswered(step: Step, state: State, last: Outcome) -> InputError:
    assert state.question is not None
    answers = (a for a in possible_answers(state) if not (isinstance(a, Summon) and a.square))
    listed = [in_one_line(entry_for(a, state, a.by)) for a in islice(answers, _ANSWERS_LISTED + 1)]
    if len(listed) > _ANSWERS_LISTED:
        listed[-1] = "…"
    why = Message("file-hint-none")
    if last.verdict is Verdict.REFUSED:
        why = Message(
            "file-entry-refused", {"why": Message(last.events[0].key, last.events[0].args)}
        )
    told = {"side": state.question.by, "answers": ", ".join(listed), "refusal": why}
    return step.place().error("file-unanswered", **told)
