"""Ending a turn: the hand limit (rules 24 and 38), and passing to the other player."""

from lifitutor._engine import holding, paths, phases, zones
from lifitutor._engine.discarding import HAND_LIMIT, excess
from lifitutor._engine.log import Log, Objection, refuse
from lifitutor._game.abilities import Suit
from lifitutor._game.assumptions import Assumption
from lifitutor._game.clauses import Clause
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.grounds import OWN_WORDS, by_clause, by_reading
from lifitutor._game.lifi import Face
from lifitutor._game.phases import END, MOVE, PLAY, THROW
from lifitutor._game.state import State, TurnSoFar
from lifitutor._game.tasks import AskDiscard, Cause, EndOfTurn, HandLimit, NextTurn
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor.actions import EndTurn

_NEW_TURN = TurnSoFar()


def objection(state: State, action: EndTurn) -> Objection | None:
    if found := phases.phase_objection(state, action.by, END):
        return found
    if grounds := phases.compulsory_move(state):
        return refuse(*grounds)
    if state.setup.readings.battle == "compulsory" and (ruling := phases.skipped_battle(state)):
        return refuse(ruling)
    return None


def declare(state: State, action: EndTurn, log: Log) -> State:
    skipped = phases.skipped_battle(state)
    unmoved = state.phase in (PLAY, MOVE) and paths.someone_who_can_move(state)
    state = replace(state, phase=END)
    log.note(state, by_clause("9f"), "turn-declared-over", side=action.by)
    if unmoved:
        log.note(state, by_reading(9, "moving"), "turn-move-optional", side=action.by)
    if skipped:
        log.cite(state, skipped)
    return state.push(EndOfTurn())


def after_skipping(state: State, log: Log) -> State:
    if any(excess(state, state.turn).values()):
        log.cite(state, assumed("skipped_turn", "turn-skipped-still-ends", side=state.turn))
    return state.push(EndOfTurn())


def wind_up(state: State, task: EndOfTurn, log: Log) -> State:
    state = state.push(zones.AFTERMATH, HandLimit(), NextTurn())
    return paths.send_specials_back(state, log)


def hand_limit(state: State, task: HandLimit, log: Log) -> State:
    side, hand = state.turn, state.army(state.turn).hand
    if not task.earlier and any(excess(state, side.other).values()):
        log.cite(state, written("38b", "turn-excess-waits", side=side.other))
    over = excess(state, side)
    if not any(over.values()):
        if not task.earlier and len(hand) > HAND_LIMIT:
            log.cite(state, written("24c", "turn-hands-apart", side=side, count=len(hand)))
        return state
    if frozenset(hand) in task.earlier:
        log.cite(state, assumed("loops", "turn-excess-loop", side=side))
        return state
    for suit, count in over.items():
        if count:
            held = HAND_LIMIT + count
            clause: Clause = "24a" if suit is Suit.MERCENARY else "24b"
            log.cite(state, written(clause, "turn-over-limit", side=side, suit=suit, count=held))
    total = sum(over.values())
    log.cite(state, written("38a", "turn-excess-now", side=side, count=total))
    again = HandLimit(task.earlier | {frozenset(hand)})
    return state.push(AskDiscard(side, total, Cause.HAND_LIMIT), zones.AFTERMATH, again)


def next_turn(state: State, task: NextTurn, log: Log) -> State:
    if state.turn_number >= state.setup.turn_limit:
        state = replace(state, over=True, agenda=())
        log.cite(state, assumed("turn_limit", "turn-drawn", count=state.turn_number))
        return state
    if Face.SUMMON in (lifi := state.army(state.turn).lifi):
        state = state.with_army(state.turn, lifi=tuple(f for f in lifi if f is not Face.SUMMON))
        log.note(state, by_reading(18, "summon_cost"), "turn-summon-lifo-lost", side=state.turn)
    side, number = state.turn.other, state.turn_number + 1
    state = _end_marks(state, log)
    state = replace(state, turn=side, turn_number=number, phase=THROW, so_far=_NEW_TURN)
    log.note(state, by_clause("9g"), "turn-begins", side=side)
    if owed := state.army(side).turns_to_skip:
        state = replace(state.with_army(side, turns_to_skip=owed - 1), phase=END)
        log.cite(state, reading(25, "skip_turn", "turn-skipped", side=side))
        return after_skipping(state, log)
    return state


def _end_marks(state: State, log: Log) -> State:
    ended = [m for m in state.marks if m.until is not None and m.until <= state.turn_number]
    if not ended:
        return state
    state = replace(state, marks=tuple([mark for mark in state.marks if mark not in ended]))
    for mark in ended:
        verb = mark.effect.verb
        about: Assumption = "blocking" if verb.keyword is Keyword.BLOCK else "effect_length"
        if mark.subject is None or (verb.keyword and state.mark_on(mark.subject, verb.keyword)):
            key, told = "turn-effect-ends", {"source": holding.source_name(mark)}
        else:
            key, told = "turn-mark-ends", {"card": mark.subject}
        if mark.this_turn:
            log.note(state, OWN_WORDS, key, verb=verb.value, **told)
        else:
            log.cite(state, assumed(about, key, verb=verb.value, **told))
    return state
