"""Spells out a pattern of phrases: `|` divides them, `(a/b)` is either, and `(a/)` is optional."""

import re
from collections.abc import Iterator

_INNERMOST_CHOICE = re.compile(r"\(([^()]*)\)")

Row = tuple[str, object, str, str]


def spelt_out(patterns: str) -> list[str]:
    found = (phrase for pattern in patterns.split("|") for phrase in _choices(pattern))
    return [phrase for phrase in dict.fromkeys(found) if phrase]


def _choices(pattern: str) -> Iterator[str]:
    choice = _INNERMOST_CHOICE.search(pattern)
    if choice is None:
        yield " ".join(pattern.split())
        return
    for option in choice[1].split("/"):
        yield from _choices(pattern[: choice.start()] + option + pattern[choice.end() :])
