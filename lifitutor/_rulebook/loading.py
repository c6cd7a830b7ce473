"""Reads the rulebook from the YAML files in data/, each part on its first use."""

import sys
from functools import cache, cached_property
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, ValidationError, convert

from lifitutor._files.yaml_text import packaged_data
from lifitutor._game.phases import Phase
from lifitutor._game.rules import RULES
from lifitutor._rulebook.entries import (
    AssumptionText,
    Chapter,
    HouseRuleText,
    ReadingText,
    Rule,
    Term,
)
from lifitutor._words import Text

DATA = Path(__file__).parent / "data"

_Entry = TypeVar("_Entry")


class _Seat(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a rule is in a chapter."""

    id: str
    place: int = sys.maxsize


class _RuleFile(Struct, frozen=True, forbid_unknown_fields=True):
    """See data/rules/README.md."""

    title: Text
    text: Text
    phases: tuple[Phase, ...]
    chapter: _Seat
    questions: Text
    related: tuple[int, ...] = ()
    note: Text | None = None


class Rulebook:
    """Raises `ValueError`, naming the file, where a maintainer has left one wrong."""

    def __init__(self, folder: Path = DATA) -> None:
        self._folder = folder

    @cached_property
    def rules(self) -> dict[int, Rule]:
        files = self._rule_files
        related = {number: set(file.related) for number, file in files.items()}
        for number, file in files.items():
            for other in file.related:
                if other not in files:
                    raise ValueError(f"{self._path(number)}: `related` has {other}, not a rule")
                related[other].add(number)
        return {
            number: Rule(
                number=number,
                title=file.title,
                text=file.text,
                phases=file.phases,
                related=tuple(sorted(related[number])),
                questions=file.questions,
                note=file.note,
            )
            for number, file in files.items()
        }

    @cached_property
    def chapters(self) -> tuple[Chapter, ...]:
        path = self._folder / "chapters.yaml"
        entries = packaged_data(path)
        seats = {number: file.chapter for number, file in self._rule_files.items()}
        members: dict[str, list[int]] = {key: [] for key in entries}
        for rule in sorted(seats, key=lambda rule: seats[rule].place):
            if seats[rule].id not in members:
                raise ValueError(f"{self._path(rule)}: {path.name} has no `{seats[rule].id}`")
            members[seats[rule].id].append(rule)
        return tuple(
            _converted(entry | {"id": key, "rules": members[key]}, Chapter, f"{path}, `{key}`")
            for key, entry in entries.items()
        )

    @cached_property
    def glossary(self) -> dict[str, Term]:
        return self._by_id("glossary", Term)

    @cached_property
    def readings(self) -> dict[str, ReadingText]:
        return self._by_id("readings", ReadingText)

    @cached_property
    def house_rules(self) -> dict[str, HouseRuleText]:
        return self._by_id("house_rules", HouseRuleText)

    @cached_property
    def assumptions(self) -> dict[str, AssumptionText]:
        return self._by_id("assumptions", AssumptionText)

    @cached_property
    def assumption_groups(self) -> dict[str, Text]:
        return convert(packaged_data(self._folder / "assumption_groups.yaml"), dict[str, Text])

    @cached_property
    def _rule_files(self) -> dict[int, _RuleFile]:
        paths = {number: self._path(number) for number in RULES}
        return {
            n: _converted(packaged_data(path), _RuleFile, str(path)) for n, path in paths.items()
        }

    def _path(self, rule: int) -> Path:
        return self._folder / "rules" / f"{rule:02}.yaml"

    def _by_id(self, file: str, kind: type[_Entry]) -> dict[str, _Entry]:
        path = self._folder / f"{file}.yaml"
        return {
            key: _converted(entry | {"id": key}, kind, f"{path}, `{key}`")
            for key, entry in packaged_data(path).items()
        }


@cache
def rulebook() -> Rulebook:
    """Every caller gets the same one, so none may change it."""
    return Rulebook()


def house_rule_texts() -> dict[str, HouseRuleText]:
    return rulebook().house_rules


def _converted(data: object, kind: type[_Entry], where: str) -> _Entry:
    try:
        return convert(data, kind)
    except ValidationError as error:
        raise ValueError(f"{where}: {error}") from None


def switch_text(switch: str) -> ReadingText | HouseRuleText:
    return rulebook().readings.get(switch) or house_rule_texts()[switch]
