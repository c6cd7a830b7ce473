"""Keywords that only name what follows: "Flying (This card ignores traps.)", "Raid — When…"."""

import re

_OPENING = r"(?:^|(?<=[.)] )|(?<=\n))"
_LABEL = r"[A-Z][^\W\d]+(?:[ -][^\W\d]+){0,3}"
_EXPLAINED = re.compile(rf"{_OPENING}({_LABEL} \()[A-ZÈ][^()]*\.(\))")
_HEADING = re.compile(
    rf"{_OPENING}([A-Z][^\W\d]+ [—–] )"
    r"(?=(?:Se|Quando|Fintanto|Finché|Ogniqualvolta|If|When|Whenever|As long) )"
)


def labels_in(text: str) -> list[list[tuple[int, int]]]:
    """Each as the spans of its words and its marks. One may yet be words that mean something."""
    found = [*_EXPLAINED.finditer(text), *_HEADING.finditer(text)]
    return [[each.span(group + 1) for group in range(each.re.groups)] for each in found]
