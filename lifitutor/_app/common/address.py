"""Reads the query of an address, such as `?rule=14&step=2&lang=en`."""

import re
from collections.abc import Collection, Mapping
from typing import TypeVar
from urllib.parse import parse_qsl

from lifitutor._app.common.taps import whole_text
from lifitutor._words import ExplainedError

Address = Mapping[str, str]

_Choice = TypeVar("_Choice", bound=str)
_LONGEST_QUOTE = 40


def read_address(query: str) -> Address:
    pairs = parse_qsl(whole_text(query).removeprefix("?"), keep_blank_values=True)
    # A link cut just after `s=` must not pass for one that asks for nothing.
    return {name: value for name, value in pairs if value or name == "s"}


def number_in(address: Address, name: str, allowed: range) -> int:
    """The parameter `name`; the first allowed number if it is absent."""
    text = address.get(name, str(allowed[0]))
    if re.fullmatch("[0-9]{1,9}", text) and int(text) in allowed:
        return int(text)
    given = _quoted(text)
    raise ExplainedError("ui-bad_number", name=name, given=given, low=allowed[0], high=allowed[-1])


def choice_in(address: Address, name: str, allowed: Collection[_Choice], default: str) -> _Choice:
    text = address.get(name, default)
    for choice in allowed:
        if choice == text:
            return choice
    raise ExplainedError("ui-bad_choice", name=name, given=_quoted(text), known=", ".join(allowed))


def _quoted(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
