"""Plays a scenario's steps through the engine. Nothing is chosen for the players: a real choice
with no entry is an error, and so is an entry that is never taken."""

from collections import deque
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Any

from msgspec.structs import astuple

from lifitutor._engine import default_answer, possible_answers
from lifitutor._engine.asking import CHANCE, NO, YES
from lifitutor._engine.kept_lifi import ERASES
from lifitutor._files.changing import changed
from lifitutor._files.errors import InputError
from lifitutor._files.yaml_text import in_one_line
from lifitutor._game import tasks
from lifitutor._game.abilities import Timing
from lifitutor._game.cards import Card
from lifitutor._game.events import Outcome, Verdict
from lifitutor._game.setup import Setup
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import DeedSort, Window
from lifitutor._game.values import replace
from lifitutor._scenario.effort import counted_attempt as attempt
from lifitutor._scenario.model import Entry, Line, PlayedAttempt, PlayedStep, Scenario, Step
from lifitutor._scenario.narration import asked_for
from lifitutor._scenario.results import same_result
from lifitutor._scenario.scripting import NAMING_CARDS, Script, offered_from_hand
from lifitutor._scenario.writing import aim_of, entry_for
from lifitutor._words import Message
from lifitutor.actions import Action, Activate, ChooseOption, Summon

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
    tasks.AskOption: "choose",
    tasks.AskWhichFace: "target",
    tasks.AskPlace: "square",
    tasks.AskCards: "target",
    tasks.AskDice: "roll",
    tasks.AskCoin: "toss",
    tasks.AskLifi: "throw",
    tasks.AskShuffle: "shuffle",
}
_IN_PARTS = (tasks.AskDraw, tasks.AskDiscard, tasks.AskSacrifice)
_NOT_CHOSEN = (DeedSort.THROW, DeedSort.SQUARE, DeedSort.TRAP)
_WINDOW_NEEDED = {
    "use": DeedSort.BATTLE,
    "aggression": DeedSort.BATTLE,
    "reroll": DeedSort.THROW,
}


def run_scenario(scenario: Scenario) -> tuple[PlayedStep, ...]:
    """Plays every step. Raises `InputError` for one that cannot be played as written."""
    played = []
    for step, fault in played_in_turn(Line(scenario.start, scenario.steps)):
        if fault is not None:
            raise fault
        played.append(step)
    return tuple(played)


def played_in_turn(line: Line) -> Iterator[tuple[PlayedStep, InputError | None]]:
    """Each step as far as possible, from where the one before it ended."""
    state = line.start
    for earlier, step in enumerate(line.steps):
        played, fault = play_as_far_as_possible(step, state)
        yield replace(played, line=line, earlier=earlier), fault
        state = played.after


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


def replayed_under(played: PlayedStep, setup: Setup) -> tuple[PlayedStep, InputError | None]:
    """The same step from the same table under other readings and decisions, as far as it goes."""
    again, fault = play_as_far_as_possible(with_aims(played), replace(played.before, setup=setup))
    if (line := played.line) is None or fault or not same_result(again, played):
        return again, fault
    # The earlier steps stand as they were played, less the doubts that have been decided.
    decided = replace(
        line.start.setup,
        decided_readings=setup.decided_readings,
        decided_assumptions=setup.decided_assumptions,
    )
    line = replace(line, start=replace(line.start, setup=decided))
    return replace(again, line=line, earlier=played.earlier), None


def with_aims(played: PlayedStep) -> Step:
    """The step as it was made, with each annul's aim spelt out, so that no replay turns it on
    something else. Entries that were never taken are left out."""
    step, then = played.step, list(played.step.then[: len(played.entries)])
    for index, (entry, made) in enumerate(zip(step.then, played.entries, strict=False)):
        action = made.action
        if isinstance(action, Activate) and action.card.annuls and entry.spec.against is None:
            then[index] = _aimed(entry, aim_of(action, made.before))
    return replace(step, then=tuple(then)) if step.then else step


def _aimed(entry: Entry, aim: str | None) -> Entry:
    return replace(entry, spec=changed(entry.spec, against=aim))


def _play_entries(step: Step, made: list[Made]) -> None:
    active = made[0][1].turn
    entries, completing = deque(step.then), step.verb in ("play", "power", "use")
    fallback = 0  # the moment that takes the next entry if no later one does
    while (question := (state := made[-1][2].state).question) is not None or fallback:
        if isinstance(question, Window) and question.deed.sort is not DeedSort.LIFO:
            completing = False
        if entries and (card := _failed_card_meant(entries[0], made, active)):
            entries[0] = _aimed(entries[0], repr(card.home))
        taken = _take(entries[0], state, active, completing) if entries and question else None
        if taken is None:
            if entries and not fallback and _may_fall_back(entries[0], made, active):
                fallback = len(made)
            if _answer_by_default(made):
                continue
            if not fallback:
                raise _unanswered(step, state, made[-1][2])
            del made[fallback:]
            state = made[-1][2].state
            action = Script(entries[0], state, entries[0].spec.by or active).action()
            taken = action, attempt(state, action)
        fallback = 0
        if whole := _given_in_parts(entries, *taken, state):
            parts, action, outcome = whole
            part = Outcome(outcome.verdict, state, ())
            made += [(action, state, part, True)] * (parts - 1) + [(action, state, outcome, True)]
            for _ in range(parts):
                entries.popleft()
        else:
            completing = entries.popleft().verb in ("play", "power") or completing
            made.append((taken[0], state, taken[1], True))
    if entries:
        key = "file-entry-after-" + ("failure" if len(made) == 1 else "the-end")
        raise entries[0].place().error(key, verb=entries[0].verb)


def _may_fall_back(entry: Entry, made: list[Made], active: Side) -> bool:
    """An entry is for a spent lifo, or for a card that is not pending, only if nothing that comes
    later fits it: the trap or square that the lifo leads to, or that card going off."""
    state = made[-1][2].state
    if not isinstance(window := state.question, Window):
        return False
    if Script(entry, state, entry.spec.by or active).waits_for_its_moment():
        return True
    if entry.verb not in ("play", "power") or entry.spec.against is None:
        fits = entry.verb in ("play", "power", "pass") or entry.spec.use in ERASES
        return fits and window.deed.sort is DeedSort.LIFO
    card = Script(entry, state, entry.spec.by or active).card_aimed_at()
    if card is not None and card.is_prophecy and state.has_in_play(card):
        return True
    return card is not None and card in map(_failed_card, made)


def _failed_card(made: Made) -> Card | None:
    action, _, outcome, _ = made
    failed = outcome.verdict in (Verdict.REFUSED, Verdict.BURNED)
    return action.card if failed and isinstance(action, Activate) else None


def _failed_card_meant(entry: Entry, made: list[Made], active: Side) -> Card | None:
    """An annul that follows the opponent's failed answer was for that, not for one's own move."""
    state, by, card = made[-1][2].state, entry.spec.by or active, _failed_card(made[-1])
    if card is None or card.owner is by or not isinstance(window := state.question, Window):
        return None
    is_own_choice = window.by is by and window.deed.sort not in _NOT_CHOSEN
    return card if is_own_choice and Script(entry, state, by).annuls_with_no_aim() else None


def _answer_by_default(made: list[Made]) -> bool:
    """Passes, or gives the only possible answer. False at a real choice, or with no question."""
    state = made[-1][2].state
    default = default_answer(state) if state.question else None
    if card := offered_from_hand(state):
        default = ChooseOption(card.owner, NO)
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
    elif entry.verb in ("play", "power") and (card := offered_from_hand(state)):
        if Script(entry, state, entry.spec.by or card.owner).activated() != card:
            return None
        return (agreed := ChooseOption(card.owner, YES)), attempt(state, agreed)
    elif entry.verb in _verbs_for(question) and entry.spec.by in (None, question.by):
        script = Script(entry, state, question.by)
    else:
        return None
    action = script.action()
    outcome = attempt(state, action)
    # With one answer to give, an entry that does not fit may be meant for a later question: when
    # this one only completes a play, or is put to the other player.
    may_wait = completing or (entry.spec.by is None and question.by is not active)
    may_wait = may_wait or isinstance(question, tasks.Prompt)
    if may_wait and outcome.verdict is Verdict.REFUSED and not isinstance(question, Window):
        # A tower's guard is plainly what a Back lifo was meant for, so that refusal is told.
        at_a_guard = outcome.events[-1].key == "tower-guard-stands"
        return None if default_answer(state) and not at_a_guard else (action, outcome)
    return action, outcome


def _verbs_for(question: tasks.Question) -> tuple[str, ...]:
    """Cards that an effect takes may be named by what becomes of them."""
    verb = VERB_ASKED[type(question)]
    if isinstance(question, tasks.AskCards):
        return (verb, question.topic) if question.topic in NAMING_CARDS else (verb,)
    if isinstance(question, tasks.AskShuffle) and question.count:
        return NAMING_CARDS
    return (verb,)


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
    on_a_lifo = window.deed.sort is DeedSort.LIFO
    if verb in ("play", "power"):
        deed = script.deed_answered()
        if {Timing.INSTEAD} == script.activated().timings and script.activated().steps_in_from_hand:
            return False
        if deed and Timing.ONLY_WHEN in script.activated().timings:
            return not script.waits_for_its_moment()
        return deed is not None and (not on_a_lifo or script.spec.against == deed.sort == "lifo")
    if verb == "pass" or (script.spec.use in ERASES and script.state.battle is None):
        return not on_a_lifo
    return _WINDOW_NEEDED.get(verb) is window.deed.sort


def _unanswered(step: Step, state: State, last: Outcome) -> InputError:
    question = state.question
    assert question is not None
    answers = (a for a in possible_answers(state) if not (isinstance(a, Summon) and a.square))
    moves = (entry_for(a, state, a.by) for a in islice(answers, _ANSWERS_LISTED + 1))
    listed = [in_one_line(move.written()) for move in moves]
    if len(listed) > _ANSWERS_LISTED:
        listed[-1] = "…"
    why = Message("file-hint-none")
    if last.verdict is Verdict.REFUSED:
        why = Message(
            "file-entry-refused", {"why": Message(last.events[0].key, last.events[0].args)}
        )
    told = {"side": question.by, "answers": ", ".join(listed), "refusal": why}
    if not isinstance(question, tasks.Prompt):
        return step.place().error("file-unanswered", **told)
    key = "prompt-unrolled" if isinstance(question, CHANCE) else "prompt-unanswered"
    return step.place().error(key, what=asked_for(question), **told)
