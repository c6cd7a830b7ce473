"""A saved case's scenario, kept as JSON. That is YAML too, but a whole casebook parses at once."""

import json
from typing import Any

import msgspec

from lifitutor._files.errors import Place, quoted


def case_text(data: dict[str, Any]) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def case_data(text: str) -> dict[str, Any]:
    """Raises `InputError` unless it is a mapping. What the mapping holds is not checked."""
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise Place("casebook").error("casebook-damaged", cause=quoted(error)) from None
