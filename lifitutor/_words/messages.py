"""Turns a message key and its arguments into a sentence, from the Fluent files beside this one."""

import re
import sys
from collections.abc import Iterator, Mapping
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from lifitutor._ahead import worked_out_ahead
from lifitutor._words.mentions import Agreement, agreement_in, ending
from lifitutor._words.nouns import Noun, named, phrase
from lifitutor._words.text import LANGUAGES, Lang, Text, capitalised

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle
    from fluent.runtime.resolver import Pattern
    from fluent.syntax.ast import Resource

_MESSAGE_START = re.compile("^(?=[a-z])", re.MULTILINE)
_REFERENCE = re.compile(r"\{ *([a-z][\w-]*) *\}")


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
    In Italian, articles and endings are made to agree: see `mentions.py`.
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
    return _formatted(lang, key, **spoken | _agreeing(_pattern(lang, key)[1], args))


@lru_cache(maxsize=4096, typed=True)
def _formatted(lang: Lang, key: str, /, **spoken: str | float) -> str:
    """A view repeats most of the last one's sentences, and Fluent is slow."""
    text, errors = _bundle(lang).format_pattern(_pattern(lang, key)[0], spoken)
    if errors:
        raise LookupError(f"message {key} ({lang}): {errors[0]}")
    return str(text)


def _agreeing(agreement: Agreement, args: Mapping[str, Any]) -> dict[str, str]:
    said = {}
    for mention in agreement.mentions:
        value = args.get(mention.name)
        if isinstance(value, str | int) and not isinstance(value, Enum):  # a date, say
            said[mention.variable] = f"{mention.written} {value}"
        elif value is not None:
            text = _listed("it", mention.said(_nouns(value)))
            is_capital = mention.written[0].isupper()
            said[mention.variable] = capitalised(text) if is_capital else text
    for name in agreement.endings:
        said[f"{name}_o"] = ending(_nouns(args[name])) if args.get(name) else "o"
    return said


def _nouns(value: Any) -> list[Noun]:
    return [_noun(item) for item in (value if isinstance(value, tuple) else (value,))]


def _noun(value: Any) -> Noun:
    if isinstance(noun := getattr(value, "noun", None), Noun):
        return noun
    words = str(_spoken("it", value))
    if not isinstance(value, Message):
        return named(words, "il" if isinstance(value, Enum) else None)
    # A card with something after it, such as whose it is.
    if (card := value.args.get("card")) and words.startswith(name := str(_spoken("it", card))):
        noun = _noun(card)
        return replace(noun, words=noun.words + words.removeprefix(name))
    return phrase(words)


def _listed(lang: Lang, items: list[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return say(lang, "name-list", first=", ".join(items[:-1]), last=items[-1])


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
        return _listed(lang, [str(_spoken(lang, item)) for item in value])
    return _spoken(lang, value.name)


@cache
def _bundle(lang: Lang) -> "FluentBundle":
    # Imported on first use, since self-play says nothing.
    from fluent.runtime import FluentBundle, resolver

    # Its limit guards against messages that expand without end, and ours do not; it would also
    # refuse an argument as long as a club's own rule can be.
    resolver.MAX_PART_LENGTH = sys.maxsize
    return FluentBundle([lang], use_isolating=False)


@worked_out_ahead
def message_tree(source: str) -> "Resource":
    from fluent.syntax import FluentParser

    return FluentParser(with_spans=False).parse(source)


def every_source() -> Iterator[str]:
    """As `message_tree` is given them."""
    return (_agreement(lang, key).source for lang in LANGUAGES for key in _keys(lang))


def loading_messages(lang: Lang) -> Iterator[object]:
    """Each step loads one that `say` would otherwise load on first use."""
    return (_pattern(lang, key) for key in _keys(lang))


def _keys(lang: Lang) -> Iterator[str]:
    for file in sorted((Path(__file__).parent / lang).glob("*.ftl")):
        yield from (key for key in _sources(lang, file.stem) if key[:1].isalpha())


def _agreement(lang: Lang, key: str) -> Agreement:
    source = _sources(lang, key.partition("-")[0])[key]
    return agreement_in(key, source) if lang == "it" else Agreement(source)


@cache
def _pattern(lang: Lang, key: str) -> "tuple[Pattern, Agreement]":
    """Parsed on first use: the parser is slow, and a command says few of a file's messages."""
    agreement, bundle = _agreement(lang, key), _bundle(lang)
    for other in _REFERENCE.findall(agreement.source):
        _, inner = _pattern(lang, other)
        mentions, endings = agreement.mentions + inner.mentions, agreement.endings + inner.endings
        agreement = replace(agreement, mentions=mentions, endings=endings)
    bundle.add_resource(message_tree(agreement.source))
    pattern = bundle.get_message(key).value
    assert pattern is not None
    return pattern, agreement


@cache
def _sources(lang: Lang, file: str) -> dict[str, str]:
    if lang not in LANGUAGES:
        raise ValueError(f"the language must be one of {LANGUAGES}, not {lang!r}")
    text = (Path(__file__).parent / lang / f"{file}.ftl").read_text("utf-8")
    return {source.partition("=")[0].strip(): source for source in _MESSAGE_START.split(text)}
