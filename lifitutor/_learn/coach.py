"""The practice game's coach. It points at the engine's rulings, and never at a good move."""

from collections.abc import Iterable

from msgspec import Struct

from lifitutor._game.events import Event, Verdict
from lifitutor._play.match import Match
from lifitutor.actions import Action


class Caution(Struct, frozen=True):
    """Why a move is refused, or would burn a card. Nothing has happened yet."""

    action: Action
    verdict: Verdict
    reasons: tuple[Event, ...]


def caution_for(match: Match, action: Action) -> Caution | None:
    verdict, reasons = match.foreseen(action)
    return None if verdict is Verdict.ALLOWED else Caution(action, verdict, reasons)


def rule_of(event: Event) -> int | None:
    return event.ruling.rule if event.ruling else None


def rules_in(events: Iterable[Event]) -> list[int]:
    """In the order in which they came up."""
    return list(dict.fromkeys(filter(None, map(rule_of, events))))


def rules_met(match: Match) -> list[int]:
    return rules_in(event for beat in match.beats for event in beat.events)


def first_times(match: Match, known: Iterable[int] = ()) -> set[tuple[int, int]]:
    """Where each rule not yet `known` first decided something: the beat, and the event in it."""
    met, found = set(known), set()
    for number, beat in enumerate(match.beats):
        for index, event in enumerate(beat.events):
            if (rule := rule_of(event)) and rule not in met:
                met.add(rule)
                found.add((number, index))
    return found
