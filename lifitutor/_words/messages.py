"""Turns a message key and its arguments into a sentence, from the Fluent files beside this one."""

import re
import sys
from collections.abc import Mapping
from enum import Enum
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from lifitutor._words.text import LANGUAGES, Lang, Text

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle
    from fluent.runtime.resolver import Pattern

_MESSAGE_START = re.compile("^(?=[a-z])", re.MULTILINE)
_REFERENCE = re.compile(r"\{ *([a-z][\w-]*) *\}")
# A special square can stand wherever a card's name does, and has an article: "di la casella 5".
_WITH_LA = {"di": "della", "a": "alla", "da": "dalla"}
_BEFORE_A_SQUARE = re.compile(r"\b(di|a|da) la casella\b")


class Message(Struct, frozen=True):
    """Something to say, not yet in any language."""

    key: str
    args: Mapping[str, Any] = {}

    def say(self, lang: Lang) -> str:
        return say(lang, self.key, **self.args)


class ExplainedError(Exception):
    """A fault in what the user gave us, which can be told in either language."""

    def __init__(self, key: str, /, **args: Any) -> None:
        super().__init__(key)
        self.message = Message(key, args)

    def say(self, lang: Lang) -> str:
        return self.message.say(lang)

    def __str__(self) -> str:
        return self.say("en")


def say(lang: Lang, key: str, /, **args: Any) -> str:
    """The message `key`, which lives in the file named by its first word: `trap-laid` in trap.ftl.

    Arguments may be numbers, strings, `Text`, other messages, enum members (said through the key
    `name-<enum>-<value>`), things with a `name`, or tuples of those. A tuple `cards` is said as a
    list and also gives `$cards_count`; an enum member `side` also gives its value as `$side_id`.
    """
    spoken: dict[str, Any] = {}
    for name, value in args.items():
        if value is None:
            continue
        spoken[name] = _spoken(lang, value)
        if isinstance(value, tuple):
            spoken[f"{name}_count"] = len(value)
        elif isinstance(value, Enum):
            spoken[f"{name}_id"] = value.value
    text, errors = _bundle(lang).format_pattern(_pattern(lang, key), spoken)
    if errors:
        raise LookupError(f"message {key} ({lang}): {errors[0]}")
    return _BEFORE_A_SQUARE.sub(_joined, str(text)) if lang == "it" else str(text)


def _joined(found: re.Match[str]) -> str:
    return f"{_WITH_LA[found[1]]} casella"


def _spoken(lang: Lang, value: Any) -> str | int | float:
    if isinstance(value, Enum):
        return say(lang, f"name-{type(value).__name__.lower()}-{value.value}")
    if isinstance(value, str | int | float):
        return value
    if isinstance(value, Text):
        return value[lang]
    if isinstance(value, Message):
        return value.say(lang)
    if isinstance(value, tuple):
        items = [str(_spoken(lang, item)) for item in value]
        if len(items) < 2:
            return "".join(items)
        return say(lang, "name-list", first=", ".join(items[:-1]), last=items[-1])
    return _spoken(lang, value.name)


@cache
def _bundle(lang: Lang) -> "FluentBundle":
    # Imported on first use, since self-play says nothing.
    from fluent.runtime import FluentBundle, resolver

    # Its limit guards against messages that expand without end, and ours do not; it would also
    # refuse an argument as long as a club's own rule can be.
    resolver.MAX_PART_LENGTH = sys.maxsize
    return FluentBundle([lang], use_isolating=False)


@cache
def _pattern(lang: Lang, key: str) -> "Pattern":
    """Parsed on first use: the parser is slow, and a command says few of a file's messages."""
    from fluent.runtime import FluentResource

    source, bundle = _sources(lang, key.partition("-")[0])[key], _bundle(lang)
    for other in _REFERENCE.findall(source):
        _pattern(lang, other)
    bundle.add_resource(FluentResource(source))
    pattern = bundle.get_message(key).value
    assert pattern is not None
    return pattern


@cache
def _sources(lang: Lang, file: str) -> dict[str, str]:
    if lang not in LANGUAGES:
        raise ValueError(f"the language must be one of {LANGUAGES}, not {lang!r}")
    text = (Path(__file__).parent / lang / f"{file}.ftl").read_text("utf-8")
    return {source.partition("=")[0].strip(): source for source in _MESSAGE_START.split(text)}
