"""The ending of what holds: at an upkeep, with a turn, a move or a battle."""

from collections.abc import Sequence

from lifitutor._engine import control, zones
from lifitutor._engine.log import Log
from lifitutor._engine.standing import A_SQUARE, source_name
from lifitutor._engine.stats import BONUSES
from lifitutor._game.assumptions import Assumption
from lifitutor._game.events import assumed
from lifitutor._game.grounds import OWN_WORDS, by_assumption
from lifitutor._game.marks import Mark, taken_by
from lifitutor._game.state import State
from lifitutor._game.tasks import Conclude, Detach, GiveBack
from lifitutor._game.terms import Span
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword

_BY_TURNS = (Span.TO_END, Span.TO_START, Span.NEXT_TURN)
_NAMED_ENDS = (Keyword.PROTECT, Keyword.BLOCK, Keyword.GIVE_ATTACK, Keyword.GIVE_DEFENCE)


def _give_back(state: State, ended: Sequence[Mark], log: Log) -> State:
    for card in dict.fromkeys(taken_by(ended)):
        state = control.give_back(state, GiveBack(card), log)
    return state


def count_upkeep(state: State, log: Log) -> State:
    """One upkeep fewer for the active player's effects that hold "for N turns"."""
    counted = [mark for mark in state.marks if mark.upkeeps and mark.by is state.turn]
    if not counted:
        return state
    ended = [mark for mark in counted if mark.upkeeps == 1]
    marks = [
        replace(mark, upkeeps=mark.upkeeps - 1) if mark in counted else mark
        for mark in state.marks
        if mark not in ended
    ]
    state = replace(state, marks=tuple(marks))
    for mark in {mark.source: mark for mark in counted if mark not in ended}.values():
        source = source_name(mark)
        log.note(state, by_assumption("effect_length"), "effect-upkeep-counted", source=source)
    for mark in {mark.source: mark for mark in ended}.values():
        log.cite(state, assumed("effect_length", "effect-upkeeps-over", source=source_name(mark)))
    return _give_back(state, ended, log)


def end_turn(state: State, log: Log) -> State:
    ended = [m for m in state.marks if m.until is not None and m.until <= state.turn_number]
    if not ended:
        return state
    state = state.without_marks(ended)
    for mark in ended:
        verb, amount = mark.effect.verb, mark.effect.amount
        about: Assumption = "blocking" if verb.keyword is Keyword.BLOCK else "effect_length"
        named = verb.keyword in _NAMED_ENDS and isinstance(amount, int) and amount >= 0
        told: dict[str, object]
        if (
            named
            and verb.keyword
            and mark.subject
            and not state.mark_on(mark.subject, verb.keyword)
        ):
            key, told = "turn-mark-ends", {"card": mark.subject}
            if verb.keyword in BONUSES:  # it may have others, which go on
                key = "turn-own-bonus-ends" if mark.source == mark.subject else "turn-bonus-ends"
                told["source"] = source_name(mark)
        else:
            key, told = "turn-effect-ends", {"source": source_name(mark)}
        if mark.this_turn:
            log.note(state, OWN_WORDS, key, verb=verb.value, **told)
        else:
            log.cite(state, assumed(about, key, verb=verb.value, **told))
    return _give_back(state, ended, log)


def allow_for_extra_turn(state: State) -> State:
    """Turn numbers were reckoned as if the players took turns. Now the one who has just played has
    each of their turns sooner, and the other later."""

    def moved(turn: int) -> int:
        ahead = turn - state.turn_number
        return turn if ahead <= 0 else turn + 1 if ahead % 2 else turn - 1

    marks = [replace(m, until=m.until and moved(m.until)) for m in state.marks]
    later = [
        replace(w, since=moved(w.since), until=w.until and moved(w.until)) for w in state.later
    ]
    return replace(state, marks=tuple(marks), later=tuple(later))


def begin_turn(state: State, log: Log) -> State:
    """Counts the turn that has just begun, for the marks that wait for turns."""
    marks, ended, told = [], [], {}
    for mark in state.marks:
        term = mark.term
        if term is None or term.span not in _BY_TURNS or term.side not in (None, state.turn):
            marks.append(mark)
        elif term.turns > 1:
            marks.append(replace(mark, term=replace(term, turns=term.turns - 1)))
            told[mark.source, "holding-turn-counted"] = mark
        elif term.span is Span.TO_START:
            ended.append(mark)
        else:
            marks.append(replace(mark, term=None, until=state.turn_number, this_turn=True))
            told[mark.source, "holding-last-turn"] = mark
    state = replace(state, marks=tuple(marks))
    for (_, key), mark in told.items():
        log.note(state, OWN_WORDS, key, source=mark.source or A_SQUARE)
    return _tell_over(state, ended, log)


def _tell_over(state: State, ended: Sequence[Mark], log: Log) -> State:
    for mark in {mark.source: mark for mark in ended}.values():
        log.note(state, OWN_WORDS, "holding-over", source=mark.source or A_SQUARE)
    return _give_back(state, ended, log)


def conclude(state: State, task: Conclude, log: Log) -> State:
    """A move or a battle is over, or was annulled."""
    ended = [
        mark
        for mark in state.marks
        if mark.term
        and mark.term.span is task.span
        and any(mark.covers(card) or mark.binds(card.owner) for card in task.cards)
    ]
    return _tell_over(state.without_marks(ended), ended, log) if ended else state


def detach(state: State, task: Detach, log: Log) -> State:
    if (placed := zones.placed_of(state, task.card)) is None or placed.bearer is None:
        return state
    state = zones.bury_from_play(state, task.card)
    log.cite(state, assumed("attaching", "holding-detached", card=task.card, bearer=placed.bearer))
    return state
