"""Stores views so that whatever they repeat is stored once. front/parts.js reads them back."""

import json
from typing import Any

from msgspec.json import encode

from lifitutor._export.links import needs_server

_LIST = -1


class Pool:
    """Numbered values. A list is `[-1, *items]` and an object `[keys, *values]`, all by number.

    A pool that continues a `shared` one refers to its values. Links that need a server are dropped.
    """

    def __init__(self, shared: "Pool | None" = None) -> None:
        self._numbers: dict[bytes, int] = dict(shared._numbers) if shared else {}
        self.values: list[Any] = []

    def add(self, value: Any) -> int:
        key = encode(value)
        if key not in self._numbers:
            self.values.append(self._stored(value))
            self._numbers[key] = len(self._numbers)
        return self._numbers[key]

    def _stored(self, value: Any) -> Any:
        if needs_server(value):
            return None
        if isinstance(value, dict):
            return [self.add(list(value)), *map(self.add, value.values())]
        if isinstance(value, list | tuple):
            return [_LIST, *(self.add(item) for item in value if not needs_server(item))]
        return value


def data_script(name: str, data: Any) -> str:
    """A page in a folder may not fetch, but it may load a script that hands its data over."""
    # In ASCII, so that it reads the same whatever encoding a host declares.
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f"lifitutorData({json.dumps(name)},{text});\n"
