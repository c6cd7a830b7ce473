"""The move after which a goal was out of reach, and what came of it."""

from msgspec import Struct

from lifitutor._game.cards import Card
from lifitutor._game.events import Event
from lifitutor._game.grounds import Basis
from lifitutor._game.state import State
from lifitutor._learn.goal_runs import Picks, Run, last_on_course, run_of
from lifitutor._learn.goals import LEARNER, Goal
from lifitutor._scenario.explaining import is_routine
from lifitutor._scenario.model import PlayedAttempt
from lifitutor._scenario.strands import cards_named, strands_of
from lifitutor._words import Message
from lifitutor.actions import Action, EndTurn

_MOST_CONSEQUENCES = 3
# That the rules allowed a move is not why it lost the goal.
_PERMITS = ("timing-own-turn", "timing-any-time", "turn-move-optional", "turn-battle-optional")


class Slip(Struct, frozen=True, eq=False):
    """`attempt` is the first that followed the `move`: Blue's, if the learner only waited.
    `missing` is what the move undid of the goal; if it did not touch it, all that it lacks."""

    move: Action
    attempt: PlayedAttempt
    before: State
    after: State
    consequences: tuple[Event, ...]
    missing: tuple[Message, ...]


def slip_in(goal: Goal, picks: Picks) -> Slip | None:
    """None unless the line has failed."""
    run = run_of(goal, picks)
    if not (run.failed and picks):
        return None
    fork = len(last_on_course(goal, picks))
    at_stake = goal.cards_at_stake(goal.scenario.start)
    events = _worth_telling(_coming_of(run, fork), at_stake, goal.scenario.rules[0])
    later = run.stretches[fork + 1 :]
    told_in = (s for s in later for a in s.attempts for e in a.events if events and e is events[-1])
    start, end = run.stretches[fork].end, next(told_in, later[0]).end
    move = run.line[fork]
    is_plain = not isinstance(move, EndTurn) and any(at_stake & cards_named(e.args) for e in events)
    known = list(goal.missing(start.state, start.drawn)) if is_plain else []
    # A card that is to stay in a deck only stands for what is to be drawn.
    lacks = (each for each in goal.missing(end.state, end.drawn) if each.args.get("part") != "deck")
    missing = tuple(each for each in lacks if each not in known)
    return Slip(move, later[0].attempts[0], start.state, end.state, events, missing)


def _coming_of(run: Run, fork: int) -> list[Event]:
    """All up to the learner's next decision, and the end of whatever was under way by then."""
    first, *later = (stretch.attempts for stretch in run.stretches[fork + 1 :])
    if first[0].failed and first[0].action.by is LEARNER:
        return list(first[0].events)
    afterwards = [attempt for attempts in later for attempt in attempts]
    strands = strands_of(attempt for stretch in run.stretches for attempt in stretch.attempts)
    begun_later = {id(attempt) for attempt in afterwards}
    apart = [strand for strand in strands if id(strand.move) in begun_later]
    apart += (strand for strand in strands if strand.set_off_by in apart)
    left_out = {id(attempt) for strand in apart for attempt in strand.attempts}
    kept = [each for each in afterwards if id(each) not in left_out and not each.failed]
    return [event for attempt in (*first, *kept) for event in attempt.events]


def _worth_telling(events: list[Event], at_stake: frozenset[Card], rule: int) -> tuple[Event, ...]:
    """First what befell the cards of the goal, and the rule at hand."""

    def weight(index: int) -> tuple[int, ...]:
        event = events[index]
        is_taught = bool(event.ruling and event.ruling.rule == rule)
        is_at_stake = bool(at_stake & cards_named(event.args))
        bearing = is_taught + is_at_stake
        # Of what bears on the goal the end matters most; of the rest, what the move did at once.
        return bearing, event.basis is not Basis.ASSUMED, index if bearing else -index

    telling = [n for n, e in enumerate(events) if not (is_routine(e) or e.key in _PERMITS)]
    chosen = sorted(sorted(telling, key=weight)[-_MOST_CONSEQUENCES:])
    return tuple([events[index] for index in chosen] or events[:1])
