"""The club's own rules text, by number."""

import re
from itertools import chain

from lifitutor._files.decoding import decoded, tidied
from lifitutor._files.errors import Place

LARGEST_RULES_TEXT = 500_000  # bytes

_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_MARKUP = re.compile(r"(?P<times>(?<=\w)(?: \* | ?\*)(?=[0-9]))|\*+|__+|\\(?=[.)-]|$)")
_BULLET = re.compile(r"^(?:[-–—•·>+] ?)+(?=[ (]|[^\W\d]|\d+[.):]|$)")
_RULER = re.compile(r"[-–—=_ ]*")
_NUMBERED = re.compile(
    r"""(?:regola|rule|art\.?|articolo)\ ?(?:n[.°º]?\ ?)?(?P<named>[0-9]{1,3})
            (?:\ ?(?:\.?\)|[.:](?![0-9])|[-–—])|$)
        | \(?(?P<bracketed>[0-9]{1,3})[.°º]?\ ?\)
        | (?P<bare>[0-9]{1,3})[°º]?\ ?(?:[.:]|[-–—])(?![0-9])""",
    re.IGNORECASE | re.VERBOSE,
)
# A number that may begin a rule, but is not marked as one or does not begin its line.
_DOUBTFUL = re.compile(r"^\W*([0-9]{1,3})\b[.:)\] ]+[^\W\da-zà-ÿ]|[.!?;] ?([0-9]{1,3})\) ")


def read_rules_text(content: bytes, name: str) -> dict[int, str]:
    """A rule runs from its number to the next number or heading. Raises `InputError`."""
    if len(content) > LARGEST_RULES_TEXT:
        raise Place(name).error("file-too-large", size=LARGEST_RULES_TEXT // 1000)
    text = decoded(content)
    if content.startswith(_NOT_TEXT) or "\0" in text:
        raise Place(name).error("list-rules-not-text")
    rules: dict[int, list[str]] = {}
    starts: dict[int, int] = {}
    doubts: dict[int, int] = {}
    current: list[str] = []
    number = 0
    for line_number, raw in enumerate(text.split("\n"), 1):
        marked = tidied(_MARKUP.sub(r"\g<times>", raw))
        line = _BULLET.sub("", marked.lstrip("# ")).strip()
        if numbered := _NUMBERED.match(line):
            number = int(numbered["named"] or numbered["bracketed"] or numbered["bare"])
            place = Place(name, line_number)
            if number == 0:
                raise place.error("list-rule-zero")
            if number in rules:
                raise place.error("list-rule-twice", rule=number, first=str(starts[number]))
            starts[number] = line_number
            current = rules[number] = [line[numbered.end() :].lstrip(" -–—:")]
        elif marked.startswith("#"):
            current = []
        elif not _RULER.fullmatch(line):
            current.append(line)
        if rules and str(number + 1) in chain.from_iterable(_DOUBTFUL.findall(line)):
            doubts.setdefault(number + 1, line_number)
    for number, line_number in doubts.items():
        if number not in rules:
            raise Place(name, line_number).error("list-rule-unmarked", rule=number)
    texts = {number: tidied(" ".join(rules[number])) for number in sorted(rules)}
    if not texts:
        raise Place(name).error("list-no-rules")
    for number, rule in texts.items():
        if not rule:
            raise Place(name, starts[number]).error("list-rule-empty", rule=number)
    return texts
