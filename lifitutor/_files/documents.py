"""A YAML file as plain data, remembering the line of every value."""

import re
from pathlib import Path
from typing import Any

from lifitutor._files.decoding import decoded, unfenced
from lifitutor._files.errors import Place
from lifitutor._files.yaml_text import Route as Route
from lifitutor._files.yaml_text import parsed

LARGEST_FILE = 256_000  # bytes

_LAYOUT_SPACES = re.compile(r"(?:^|(?<=[:,-]))[ \xa0]+", re.MULTILINE)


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
    def read(cls, path: Path, *, italian: bool = True) -> "Document":
        return cls.parse(content_of(path, LARGEST_FILE), str(path), italian=italian)

    @classmethod
    def parse(cls, content: bytes, name: str, *, italian: bool = True) -> "Document":
        """Not `italian` where the keys are the ids of cards."""
        if len(content) > LARGEST_FILE:
            raise Place(name).error("file-too-large", size=LARGEST_FILE // 1000)
        document = cls(name)
        text = text_of(content)
        document.data, document._lines = parsed(text, name, typed=True, italian=italian)
        return document


def content_of(path: Path, largest: int) -> bytes:
    """Stops one byte past the limit, which is enough for the caller to refuse the file."""
    try:
        with path.open("rb") as file:
            return file.read(largest + 1)
    except FileNotFoundError:
        raise Place(str(path)).error("file-missing") from None
    except OSError as error:
        raise Place(str(path)).error("file-unreadable", reason=error.strerror or "") from None


def text_of(content: bytes) -> str:
    """A web page or a chat turns the spaces that YAML depends on into no-break spaces."""
    return _LAYOUT_SPACES.sub(lambda spaces: " " * len(spaces[0]), unfenced(decoded(content)))
