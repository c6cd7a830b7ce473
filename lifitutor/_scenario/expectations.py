"""Compares what the engine did with what a scenario expects."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from lifitutor._files.errors import InputError
from lifitutor._files.yaml_text import in_one_line
from lifitutor._game.cards import Design
from lifitutor._game.events import Event, Verdict
from lifitutor._game.sides import Side
from lifitutor._scenario.model import Located, PlayedStep
from lifitutor._scenario.position_faults import bearer_named
from lifitutor._scenario.positions import SELDOM, position_of, position_spec
from lifitutor._scenario.schema import EntryExpectation, Expectation

_Writer = Callable[[Any], str]


def mismatches(played: PlayedStep) -> Iterator[InputError]:
    """Each expectation that the step did not meet, with its place in the file."""
    step, cited = played.step, played.rules
    for entry, attempt in zip(step.then, played.entries, strict=True):
        if entry.spec.expect:
            yield from _verdict_and_rules(
                entry, entry.spec.expect, attempt.verdict, cited, in_one_line
            )
    if step.spec.expect is not None:
        yield from unmet(step.spec.expect, played)


def is_met(expect: Expectation, played: PlayedStep) -> bool:
    # Nobody reads what differs, and writing it as YAML would be half the cost of a drill.
    return next(unmet(expect, played, write=str), None) is None


def unmet(
    expect: Expectation, played: PlayedStep, write: _Writer = in_one_line
) -> Iterator[InputError]:
    step, designs = played.step, played.step.designs
    yield from _verdict_and_rules(step, expect, played.verdict, played.rules, write)
    for rule in played.rules.intersection(expect.not_rules):
        yield step.place("expect", "not_rules").error("check-rule-cited", rule=rule)
    draws = [side.value for side in drawers(played.events)]
    found: dict[str, Any] = position_of(played.after) | {"draws": draws}
    wanted = expect.model_dump(mode="json", exclude_unset=True)
    for key in ("turn", "phase", "winner", "draws"):
        if key in wanted and wanted[key] != found[key]:
            yield _differs(step, (key,), wanted[key], found[key], write)
    for side in ("red", "blue"):
        for part, said in wanted.get(side, {}).items():
            there = (SELDOM | found[side])[part]
            value = said
            if part == "attached":
                value = {card: _bearer(name, Side(side), played) for card, name in said.items()}
            if comparable(part, value, designs) != comparable(part, there, designs):
                yield _differs(step, (side, part), value, there, write)


def _bearer(name: str, side: Side, played: PlayedStep) -> str:
    """As a position writes it."""
    owner, card_id = bearer_named(position_spec(played.after), side, name)
    return card_id if owner is side else f"{owner}.{card_id}"


def comparable(part: str, value: Any, designs: Mapping[str, Design]) -> Any:
    """One part of a side, less what means nothing: order counts only within one kind of deck."""
    if part == "deck":
        return sorted(value, key=lambda card_id: designs[card_id].suit)
    if part == "lifi":
        return {face: count for face, count in value.items() if count}
    return sorted(value) if isinstance(value, list | tuple) else value


def drawers(events: Iterable[Event]) -> tuple[Side, ...]:
    """The order of drawing leaves no trace on the table, so it is read from the events."""
    return tuple(event.args["side"] for event in events if event.key == "pile-drawn")


def _verdict_and_rules(
    line: Located, expect: EntryExpectation, verdict: Verdict, cited: set[int], write: _Writer
) -> Iterator[InputError]:
    if expect.verdict not in (None, verdict):
        yield _differs(line, ("verdict",), str(expect.verdict), str(verdict), write)
    for rule in expect.rules:
        if rule not in cited:
            told = {"rule": rule, "cited": write(sorted(cited))}
            yield line.place("expect", "rules").error("check-rule-missing", **told)


def _differs(
    line: Located, route: tuple[str, ...], wanted: Any, found: Any, write: _Writer
) -> InputError:
    told = {"part": ".".join(route), "wanted": write(wanted), "found": write(found)}
    return line.place("expect", *route).error("check-differs", **told)
