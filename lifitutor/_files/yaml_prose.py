"""Names and other texts in a user's YAML stay as typed, where YAML would see something else."""

import re
from typing import Any

from lifitutor._files.card_list_words import field_of
from lifitutor._files.italian import Route
from lifitutor._wording import WordingError, read_wording

_LONGEST_REST = 5_000  # characters; a whole file may be on one line
_PROSE = {"name", "title", "story", "say", "ask", "why", "flavour", "printed", "hints"}
# A `#` is text before a number, or before a last word. Any other begins a comment.
_NUMBER = r"(?: #[0-9][^#]*?| +# ?[0-9]+(?= *(?: #|$)))"
_WORD = r" #\w+(?= *(?: #|$))"
_IN_WORDING = re.compile(rf"{_NUMBER}+(?= +#|\s*$)")
_IN_PROSE = re.compile(rf"(?:{_NUMBER}|{_WORD})+(?= +#|\s*$)")


def as_typed(value: Any, event: Any, route: Route, line: str) -> Any:
    """For a scalar with no quotes, which ends on this line, and in which YAML sees `value`."""
    start, end = event.start_mark.column, event.end_mark.column
    rest, tagged = line[end : end + _LONGEST_REST], (event.tag or "").startswith("!")
    if isinstance(value, str) and not tagged and "#" not in rest:
        return value
    key = _key_of(route)
    if key == "text":
        more = _IN_WORDING.match(rest)
        if value is None or not more or _is_a_whole_wording(event.value):
            return value if value is None else event.value
        return event.value + more[0]
    if key not in _PROSE:
        # A card's id may be `007`, or in a list `true`. Where a number is wanted, "007" is one.
        is_padded = type(value) is int and str(value) != event.value and route != ("format",)
        is_listed = event.value and type(value) is not int and route and type(route[-1]) is int
        return event.value if is_padded or is_listed else value
    more = _IN_PROSE.match(rest)
    text = f"{event.tag if tagged else ''} {event.value}{more[0] if more else ''}".strip()
    # Programs write `null` for what is not given, and JSON's keys end with a quote.
    is_named = key == "name" and '":' not in line[max(start - 3, 0) : start]
    return None if not text or (text == "null" and not is_named) else text


def _is_a_whole_wording(text: str) -> bool:
    """What follows it is then a comment, as stored files rely on."""
    try:
        read_wording(text)
    except WordingError:
        return False
    return True


def _key_of(route: Route) -> str:
    """What sort of value this is: a language or a place in a list does not say."""
    if route[:1] == ("decks",):
        return "name"
    if route[:2] == ("board", "special"):
        return "text"
    if route[:2] in (("question", "given"), ("game", "rules")):
        return "say"
    if route[:1] == ("position",) or "expect" in route[:5]:  # here keys are the ids of cards
        return ""
    keys = (part for part in reversed(route) if isinstance(part, str) and part not in ("it", "en"))
    key = next(keys, "")
    return field_of(key) or key
