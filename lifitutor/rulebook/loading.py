"""Reads the rulebook from the YAML files in data/, on first use."""

from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from msgspec import convert
from ruamel.yaml import YAML

from lifitutor.rulebook.entries import (
    AssumptionText,
    CustomText,
    ReadingText,
    Rule,
    Rulebook,
    Term,
    Topic,
)
from lifitutor.words import Text

_Entry = TypeVar("_Entry")


@cache
def rulebook() -> Rulebook:
    """The whole rulebook. Every caller gets the same one, so none may change it."""
    topics = tuple(_by_id("topics", Topic).values())
    return Rulebook(
        rules=_rules(topics),
        topics=topics,
        glossary=glossary(),
        readings=_by_id("readings", ReadingText),
        assumptions=_by_id("assumptions", AssumptionText),
        assumption_groups=convert(_read("assumption_groups"), dict[str, Text]),
    )


@cache
def glossary() -> dict[str, Term]:
    return _by_id("glossary", Term)


@cache
def custom_texts() -> dict[str, CustomText]:
    return _by_id("customs", CustomText)


@cache
def course_chapters() -> tuple[Topic, ...]:
    """Shorter than the topics, and in the order of teaching rather than of looking up."""
    return tuple(_by_id("chapters", Topic).values())


def _rules(topics: tuple[Topic, ...]) -> dict[int, Rule]:
    entries = _read("rules")
    topic_of = {number: topic.id for topic in topics for number in topic.rules}
    # A link is written under one of its two rules, and holds both ways.
    related: dict[int, set[int]] = {number: set() for number in entries}
    for number, entry in entries.items():
        for other in entry.get("related", ()):
            related[number].add(other)
            related[other].add(number)
    return {
        number: convert(
            entry
            | {"number": number, "topic": topic_of[number], "related": sorted(related[number])},
            Rule,
        )
        for number, entry in entries.items()
    }


def _by_id(file: str, kind: type[_Entry]) -> dict[str, _Entry]:
    return {key: convert(entry | {"id": key}, kind) for key, entry in _read(file).items()}


def _read(file: str) -> Any:
    return YAML(typ="safe").load(Path(__file__).parent / "data" / f"{file}.yaml")
