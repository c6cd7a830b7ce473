"""Between YAML 1.2 text and plain data.

libyaml does the syntax, being about ten times as quick as a parser in Python. What a word means is
decided here: PyYAML's loaders follow YAML 1.1, in which a card named `no` is false.
"""

import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import yaml

from lifitutor._ahead import worked_out_ahead
from lifitutor._files.errors import InputError, Place, quoted
from lifitutor._files.italian import Route as Route
from lifitutor._files.italian import english_key
from lifitutor._files.yaml_prose import as_typed

# The pocket app has no libyaml.
_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
if TYPE_CHECKING or yaml.__with_libyaml__:
    from yaml import CSafeDumper as _Dumper
else:
    from yaml import SafeDumper as _Dumper

DEEPEST_NESTING = 20
MOST_VALUES = 100_000  # counted with aliases expanded

_WORDS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,18}\Z")
_RESOLVED_TAGS = tuple(f"tag:yaml.org,2002:{name}" for name in ("null", "bool", "int"))
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_ESCAPED_PAIR = re.compile(r"(?<!\\)\\u([dD][89abAB][0-9a-fA-F]{2})\\u([dD][c-fC-F][0-9a-fA-F]{2})")
_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_NUMBER_SIGN = re.compile(r"(?<=[^\s\]}\"'] )#(?=[0-9])")
_STAND_IN = "\ufdd0"  # a code that Unicode keeps out of texts
_UNFINISHED = object()


class Parsed(NamedTuple):
    """`data` holds dicts with string keys, lists, strings, whole numbers, booleans and None."""

    data: Any
    lines: dict[Route, int]


def parsed(text: str, name: str, *, typed: bool = False, italian: bool = False) -> Parsed:
    """Raises `InputError`, which calls the file `name`. If a user has `typed` it, names and other
    texts stay as they are. Keys that may be `italian` are given in English."""
    return parsed_text(text, typed, italian, name=name)


@worked_out_ahead
def parsed_text(text: str, typed: bool, italian: bool, *, name: str) -> Parsed:
    if control := _CONTROL.search(text):
        raise Place(name, text.count("\n", 0, control.start()) + 1).error("file-not-text")
    # JSON is YAML too, and it escapes an emoji in two halves, which libyaml refuses.
    text = _ESCAPED_PAIR.sub(lambda two: bytes.fromhex(two[1] + two[2]).decode("utf-16-be"), text)
    try:
        return _Reader(text, name, typed, italian).only_document()
    except yaml.MarkedYAMLError as error:
        # In `[Card #1, Card #2]`, what was taken for a comment holds the closing bracket.
        if typed and _NUMBER_SIGN.search(text):
            with suppress(yaml.MarkedYAMLError):
                return _Reader(
                    _NUMBER_SIGN.sub(_STAND_IN, text), name, typed, italian
                ).only_document()
        raise _syntax_error(error, text, name) from None


def packaged_data(path: Path) -> Any:
    """One of the package's own data files. At its top, a key such as `14` is a number."""
    data = parsed(path.read_text("utf-8"), str(path)).data
    return {int(key) if key.isdecimal() else key: value for key, value in data.items()}


class _Reader:
    """Takes the parser's events one at a time, so that it stops as soon as a limit is passed."""

    def __init__(self, text: str, name: str, typed: bool, italian: bool) -> None:
        self._events: Any = yaml.parse(text, _LOADER)
        self._typed = [*_LINE_END.split(text), ""] if typed else None
        self._name, self._italian = name, italian
        self._lines: dict[Route, int] = {}
        self._anchored: dict[str, Any] = {}

    def only_document(self) -> Parsed:
        found: Parsed | None = None
        for event in self._events:
            # A `---` with nothing under it starts no document that anyone meant.
            if not isinstance(event, yaml.NodeEvent) or _is_nothing(event):
                continue
            if found:
                raise self._place(event).error("file-two-documents")
            found = Parsed(self._value(event, (), _line(event)), self._lines)
        if found is None:
            raise Place(self._name, 1).error("file-empty")
        return found

    def _value(self, event: Any, route: Route, line: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._copy(self._meant_by(event), route, line)
        self._count(route, line)
        if isinstance(event, yaml.ScalarEvent):
            return self._anchor(event, self._scalar(event, route))
        self._anchor(event, _UNFINISHED)
        is_list = isinstance(event, yaml.SequenceStartEvent)
        return self._anchor(event, self._list(route) if is_list else self._mapping(route))

    def _scalar(self, event: Any, route: Route) -> Any:
        value = _scalar(event)
        if self._typed and not event.style and event.tag not in _RESOLVED_TAGS:
            value = as_typed(value, event, route, self._typed[event.end_mark.line])
        return value.replace(_STAND_IN, "#") if isinstance(value, str) else value

    def _list(self, route: Route) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._value(event, (*route, len(items)), _line(event)))
        return items

    def _mapping(self, route: Route) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            typed = self._key(event)
            if (key := english_key(route, typed) if self._italian else typed) in mapping:
                raise self._place(event).error("file-key-twice", key=quoted(typed))
            mapping[key] = self._value(next(self._events), (*route, key), _line(event))
        return mapping

    def _key(self, event: Any) -> str:
        if isinstance(event, yaml.ScalarEvent):
            return str(self._anchor(event, event.value.replace(_STAND_IN, "#")))
        if isinstance(event, yaml.AliasEvent) and isinstance(key := self._meant_by(event), str):
            return key
        raise self._place(event).error("file-key-not-text")

    def _anchor(self, event: Any, value: Any) -> Any:
        if event.anchor:
            self._anchored[event.anchor] = value
        return value

    def _meant_by(self, alias: Any) -> Any:
        if alias.anchor not in self._anchored:
            raise self._place(alias).error("file-unknown-alias", alias=quoted(alias.anchor))
        if self._anchored[alias.anchor] is _UNFINISHED:  # it would hold itself, without end
            raise self._place(alias).error("file-too-deep")
        return self._anchored[alias.anchor]

    def _copy(self, value: Any, route: Route, line: int) -> Any:
        self._count(route, line)
        if isinstance(value, list):
            return [self._copy(item, (*route, index), line) for index, item in enumerate(value)]
        if isinstance(value, dict):
            return {key: self._copy(item, (*route, key), line) for key, item in value.items()}
        return value

    def _count(self, route: Route, line: int) -> None:
        if len(route) > DEEPEST_NESTING:
            raise Place(self._name, line).error("file-too-deep")
        if len(self._lines) > MOST_VALUES:
            raise Place(self._name, line).error("file-too-many-values")
        self._lines[route] = line

    def _place(self, event: Any) -> Place:
        return Place(self._name, _line(event))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _is_nothing(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and event.implicit[0] and not event.value


def _scalar(event: Any) -> str | int | bool | None:
    """Dates, decimals and anything else stay text: no format here has a use for them."""
    text: str = event.value
    if not event.implicit[0] and event.tag not in _RESOLVED_TAGS:
        return text
    return int(text) if _WHOLE_NUMBER.match(text) else _WORDS.get(text, text)


def _syntax_error(error: Any, text: str, name: str) -> InputError:
    context, problem = error.context or "", error.problem or ""
    mark = error.problem_mark or error.context_mark
    lines = text.splitlines()
    # The end of the text counts as one line more.
    line, opening = (min(m.line, len(lines) - 1) for m in (mark, error.context_mark or mark))
    place = Place(name, line + 1)
    if "nesting" in problem:
        return place.error("file-too-deep")
    if lines[line][mark.column : mark.column + 1] == "\t":
        return place.error("file-tab")
    if "escape" in problem or "hexdecimal" in problem:
        return place.error("file-backslash")
    if "mapping values are not allowed" in problem:
        return place.error("file-stray-colon")
    if "unexpected ':'" in problem:
        return place.error("file-tight-colon")
    if "flow" in context or "quoted" in context:
        return Place(name, opening + 1).error("file-unclosed", reason=problem)
    if "simple key" in context:
        return Place(name, opening + 1).error("file-tight-colon")
    return place.error("file-not-yaml", reason=problem)


class _Writer(_Dumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


# YAML 1.1 has no number `08`, so the text "08" would be written bare, and read back as 8.
_Writer.add_implicit_resolver(  # type: ignore[no-untyped-call, unused-ignore]
    "tag:yaml.org,2002:int", _WHOLE_NUMBER, list("-+0123456789")
)


def as_yaml(data: object, flow: bool | None = None) -> str:
    """By default, lists and mappings of plain values each take one line."""
    text: str = yaml.dump(
        data,
        Dumper=_Writer,
        default_flow_style=flow,
        width=10_000,
        sort_keys=False,
        allow_unicode=True,
    )
    return text


def in_one_line(data: object) -> str:
    return as_yaml(data, flow=True).removesuffix("\n...\n").strip()
