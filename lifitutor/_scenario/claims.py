"""Whether a choice of a question says what the engine did."""

from collections.abc import Mapping, Sequence

from lifitutor._game.cards import Card
from lifitutor._game.events import Event
from lifitutor._scenario.expectations import is_met
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.schema import Claim


def holds(claim: Claim, steps: Sequence[PlayedStep]) -> bool:
    if "failed" in claim.model_fields_set and set(claim.failed) != set(failed_steps(steps)):
        return False
    events = [event for step in steps for event in step.events]
    firsts = [_first(wanted, events) for wanted in claim.events]
    return -1 not in firsts and firsts == sorted(firsts) and is_met(claim, steps[-1])


def failed_steps(steps: Sequence[PlayedStep]) -> list[int]:
    """Counted from 1."""
    return [number for number, step in enumerate(steps, start=1) if step.attempts[0].failed]


def _first(wanted: Mapping[str, str], events: Sequence[Event]) -> int:
    """-1 if it never happens."""
    for index, event in enumerate(events):
        told = {**event.args, "key": event.key}
        if all(_word(told.get(name)) == word for name, word in wanted.items()):
            return index
    return -1


def _word(value: object) -> str:
    return value.id if isinstance(value, Card) else str(value)
