"""Ending a turn: the hand limit (rules 24 and 38), and passing to the other player."""

from lifitutor._engine import (
    battle,
    durations,
    occasions,
    paths,
    phases,
    standing,
    zones,
)
from lifitutor._engine.discarding import excess
from lifitutor._engine.log import Log, Objection, refuse
from lifitutor._game.abilities import Suit
from lifitutor._game.cards import of_suit
from lifitutor._game.clauses import Clause
from lifitutor._game.events import amended, assumed, reading, written
from lifitutor._game.game import HAND_LIMIT
from lifitutor._game.grounds import by_assumption, by_clause, by_reading
from lifitutor._game.lifi import SUMMON
from lifitutor._game.phases import END, MOVE, PLAY, THROW
from lifitutor._game.state import State, TurnSoFar
from lifitutor._game.tasks import AskDiscard, Cause, CutShort, EndOfTurn, HandLimit, NextTurn
from lifitutor._game.terms import Occasion, Stat
from lifitutor._game.values import replace
from lifitutor.actions import EndTurn

_NEW_TURN = TurnSoFar()
_END, _CHECK_HAND, _NEXT = EndOfTurn(), HandLimit(), NextTurn()
_CLAUSES: dict[Suit, Clause] = {Suit.MERCENARY: "24a", Suit.PROPHECY: "24b"}


def objection(state: State, action: EndTurn) -> Objection | None:
    if found := phases.phase_objection(state, action.by, END):
        return found
    if grounds := phases.compulsory_move(state) or (state.is_attentive and battle.owed(state)):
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
    return wind_up(state, _END, log)


def cut_short(state: State, task: CutShort, log: Log) -> State:
    if state.turn_number != task.turn_number:
        return state
    state = replace(state, phase=END)
    log.note(state, by_assumption("changed_turns"), "board-cut-short", side=state.turn)
    return state.push(EndOfTurn())


def after_skipping(state: State, log: Log) -> State:
    if any(excess(state, state.turn).values()):
        log.cite(state, assumed("skipped_turn", "turn-skipped-still-ends", side=state.turn))
    return occasions.happened(state.push(EndOfTurn()), Occasion.SKIPS, side=state.turn, now=True)


def wind_up(state: State, task: EndOfTurn, log: Log) -> State:
    if not task.heard and state.is_attentive:
        state = state.push(EndOfTurn(heard=True))
        return occasions.happened(state, Occasion.TURN_ENDS, side=state.turn, now=True)
    state = state.push(zones.AFTERMATH, _CHECK_HAND, _NEXT)
    return paths.send_specials_back(state, log)


def hand_limit(state: State, task: HandLimit, log: Log) -> State:
    side, hand = state.turn, state.army(state.turn).hand
    fullest = max(len(state.red.hand), len(state.blue.hand))
    if fullest <= state.setup.game.hand_limit == HAND_LIMIT and not state.is_attentive:
        return state
    if not task.earlier and any(excess(state, side.other).values()):
        log.cite(state, written("38b", "turn-excess-waits", side=side.other))
    over, altered = excess(state, side), _tell_limit(state, task, log)
    if (usual := state.setup.game.hand_limit) != HAND_LIMIT and not task.earlier:
        _tell_clubs_limit(state, log)
    if not any(over.values()):
        if not (task.earlier or altered) and len(hand) > usual == HAND_LIMIT:
            log.cite(state, written("24c", "turn-hands-apart", side=side, count=len(hand)))
        return state
    if frozenset(hand) in task.earlier:
        log.cite(state, assumed("loops", "turn-excess-loop", side=side))
        return state
    for suit, count in over.items():
        if count and standing.hand_limit(state, side, suit) == usual == HAND_LIMIT:
            told = {"side": side, "suit": suit, "count": HAND_LIMIT + count}
            log.cite(state, written(_CLAUSES[suit], "turn-over-limit", **told))
    total = sum(over.values())
    log.cite(state, written("38a", "turn-excess-now", side=side, count=total))
    again = HandLimit(task.earlier | {frozenset(hand)})
    return state.push(AskDiscard(side, total, Cause.HAND_LIMIT), zones.AFTERMATH, again)


def _tell_clubs_limit(state: State, log: Log) -> None:
    side, limit = state.turn, state.setup.game.hand_limit
    for suit in Suit:
        held = len(of_suit(state.army(side).hand, suit))
        if held > min(limit, HAND_LIMIT) and standing.hand_limit(state, side, suit) == limit:
            told = {"side": side, "suit": suit, "count": held, "limit": limit}
            log.cite(state, amended(_CLAUSES[suit], "game-hand-limit", **told))


def _tell_limit(state: State, task: HandLimit, log: Log) -> bool:
    """Whether a card speaks of the limit of a hand that is full enough for that to matter."""
    side, usual, told = state.turn, state.setup.game.hand_limit, False
    for suit in Suit if state.is_attentive and not task.earlier else ():
        marks = standing.alterations(state, Stat.HAND_LIMIT, side, suit)
        limit = standing.altered(state, Stat.HAND_LIMIT, side, usual, suit)
        held = len(of_suit(state.army(side).hand, suit))
        if limit != usual and held > min(limit, usual):
            exception = standing.exception(state, 24, standing.source_name(marks[-1]))
            log.cite(state, exception)
            if standing.cards_make_exceptions(state):
                numbers = {"number": held, "limit": limit}
                log.note(
                    state, exception.ground, "board-hand-limit", side=side, suit=suit, **numbers
                )
                told = True
    return told


def next_turn(state: State, task: NextTurn, log: Log) -> State:
    if state.turn_number >= state.setup.turn_limit:
        state = replace(state, over=True, agenda=())
        log.cite(state, assumed("turn_limit", "turn-drawn", count=state.turn_number))
        return state
    if SUMMON in (lifi := state.army(state.turn).lifi):
        state = state.with_lifi(state.turn, tuple(f for f in lifi if f is not SUMMON))
        log.note(state, by_reading(18, "summon_cost"), "turn-summon-lifo-lost", side=state.turn)
    side, number = state.turn.other, state.turn_number + 1
    if state.marks:
        state = durations.end_turn(state, log)
    if extra := state.army(state.turn).extra_turns:
        side = state.turn
        state = durations.allow_for_extra_turn(state.with_army(side, extra_turns=extra - 1))
    state = replace(state, turn=side, turn_number=number, phase=THROW, so_far=_NEW_TURN)
    if extra:
        log.cite(state, assumed("changed_turns", "board-extra-begins", side=side))
    else:
        log.note(state, by_clause("9g"), "turn-begins", side=side)
    if state.marks and state.is_attentive:
        state = durations.begin_turn(state, log)
    army = state.army(side)
    if army.turns_to_skip:
        state = replace(state.with_army(side, turns_to_skip=army.turns_to_skip - 1), phase=END)
        log.cite(state, reading(25, "skip_turn", "turn-skipped", side=side))
    elif army.turns_lost:
        state = replace(state.with_army(side, turns_lost=army.turns_lost - 1), phase=END)
        log.cite(state, assumed("changed_turns", "board-turn-lost", side=side))
    if state.phase is END:
        state = after_skipping(state, log)
    if not state.is_attentive:
        return state
    return occasions.happened(state, Occasion.TURN_STARTS, side=side, now=True)
