"""YAML 1.2 as plain data, remembering the line of every value."""

import re
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError

from lifitutor.files.decoding import decoded, unfenced
from lifitutor.files.errors import InputError, Place, quoted

LARGEST_FILE = 256_000  # bytes
DEEPEST_NESTING = 20
MOST_VALUES = 100_000  # counted with aliases expanded

_LAYOUT_SPACES = re.compile(r"(?:^|(?<=[:,-]))[ \xa0]+", re.MULTILINE)

Route = tuple[str | int, ...]


class Document:
    """`data` holds dicts with string keys, lists, strings, whole numbers, booleans and None."""

    def __init__(self, name: str, data: Any = None) -> None:
        self.name = name
        self.data = data
        self._lines: dict[Route, int] = {}

    def place(self, *route: str | int) -> Place:
        """Where the value at this route is, or else the nearest thing that holds it."""
        while route and route not in self._lines:
            route = route[:-1]
        return Place(self.name, self._lines.get(route))

    @classmethod
    def read(cls, path: Path) -> "Document":
        return cls.parse(content_of(path, LARGEST_FILE), str(path))

    @classmethod
    def parse(cls, content: bytes, name: str) -> "Document":
        if len(content) > LARGEST_FILE:
            raise Place(name).error("file-too-large", size=LARGEST_FILE // 1000)
        document = cls(name)
        root = _compose(_as_typed(decoded(content)), name)
        if root is None:
            raise Place(name, 1).error("file-empty")
        document._lines[()] = root.start_mark.line + 1
        document.data = document._plain(root, ())
        return document

    def _plain(self, node: Node, route: Route) -> Any:
        if len(route) > DEEPEST_NESTING:
            raise self.place(*route).error("file-too-deep")
        if len(self._lines) > MOST_VALUES:
            raise self.place(*route).error("file-too-many-values")
        if isinstance(node, SequenceNode):
            for index, item in enumerate(node.value):
                self._lines[*route, index] = item.start_mark.line + 1
            return [self._plain(item, (*route, index)) for index, item in enumerate(node.value)]
        if isinstance(node, MappingNode):
            return self._mapping(node, route)
        return _scalar(node)

    def _mapping(self, node: MappingNode, route: Route) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key_node, value_node in node.value:
            place = Place(self.name, key_node.start_mark.line + 1)
            if not isinstance(key_node, ScalarNode):
                raise place.error("file-key-not-text")
            key = _text_of(key_node)
            if key in mapping:
                raise place.error("file-key-twice", key=quoted(key))
            self._lines[*route, key] = key_node.start_mark.line + 1
            mapping[key] = self._plain(value_node, (*route, key))
        return mapping


def content_of(path: Path, largest: int) -> bytes:
    """Stops one byte past the limit, which is enough for the caller to refuse the file."""
    try:
        with path.open("rb") as file:
            return file.read(largest + 1)
    except FileNotFoundError:
        raise Place(str(path)).error("file-missing") from None
    except OSError as error:
        raise Place(str(path)).error("file-unreadable", reason=error.strerror or "") from None


def _as_typed(text: str) -> str:
    """A web page or a chat turns the spaces that YAML depends on into no-break spaces."""
    return _LAYOUT_SPACES.sub(lambda spaces: " " * len(spaces[0]), unfenced(text))


def _compose(text: str, name: str) -> Node | None:
    try:
        root: Node | None = YAML(typ="safe", pure=True).compose(text)
    except MarkedYAMLError as error:
        raise _syntax_error(error, text, name) from None
    except ReaderError as error:
        raise Place(name, text.count("\n", 0, error.position) + 1).error("file-not-text") from None
    except RecursionError:
        raise Place(name).error("file-too-deep") from None
    except (YAMLError, ValueError, AssertionError, OverflowError) as error:
        raise Place(name).error("file-not-yaml", reason=quoted(error)) from None
    return root


def _syntax_error(error: MarkedYAMLError, text: str, name: str) -> InputError:
    mark = error.problem_mark or error.context_mark
    unclosed = "flow" in (error.context or "") or "quoted" in (error.context or "")
    if unclosed and error.context_mark:
        mark = error.context_mark
    place = Place(name, mark.line + 1 if mark else None)
    if mark and text[mark.index : mark.index + 1] == "\t":
        return place.error("file-tab")
    if "mapping values are not allowed" in (error.problem or ""):
        return place.error("file-stray-colon")
    return place.error("file-unclosed" if unclosed else "file-not-yaml", reason=error.problem or "")


def _text_of(node: Node) -> str:
    """An escape can spell half a character, which could never be printed or sent."""
    return str(node.value).encode(errors="replace").decode()


def _scalar(node: Node) -> str | int | bool | None:
    """Dates, decimals and anything tagged stay text: no format here has a use for them."""
    text, tag = _text_of(node), str(node.tag).rpartition(":")[2]
    if tag == "null":
        return None
    if tag == "bool":
        return text.lower() == "true"
    if tag == "int" and len(text) < 20 and text.lstrip("+-").isdecimal():
        return int(text)
    return text
