"""The lines of a rules text, and what each looks like by itself."""

import re
from collections.abc import Iterator

from msgspec import Struct

from lifitutor._files.decoding import tidied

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
_NUMBER_SIGN = re.compile(r"#[0-9]+ [a-zà-ÿ]")
_UNMARKED = re.compile(
    r"(?i:(?:regola|rule|art\.?|articolo) )?(?P<unmarked>[0-9]{1,3}) (?=[^\W\d])"
)
# No rule ends with one of these, so the line below goes on with it.
_LEADS_ON = re.compile(
    r"""(?:\b(?:(?:(?:al|del|dal|nel|sul)?la|vedi|on|to|see|in)\ (?:regola|casella|rule|square)
        |di|a|da|tra|fra|e|o|è|il|la|le|al|del|dal|alla|della|alle|sono|vedi|almeno|numero
        |of|the|and|or|than|see|art\.|n\.)|[,(])$""",
    re.IGNORECASE | re.VERBOSE,
)
_ENDS_A_SENTENCE = re.compile(r"[.!?;…)][\"'”’»]?$")


class Line(Struct, frozen=True):
    """`number` is what it begins with, in this `style`, and `rest` what follows that. It stands
    `apart` if there is an empty line above it. A `title` is marked as one, with `#`."""

    at: int
    text: str
    apart: bool
    title: bool
    number: int | None = None
    style: str | None = None
    rest: str = ""

    @property
    def marked(self) -> bool:
        return self.style not in (None, "unmarked")

    @property
    def leads_on(self) -> bool:
        return bool(_LEADS_ON.search(self.text[-30:]))

    @property
    def in_brackets(self) -> bool:
        return self.text.rfind("(") > self.text.rfind(")")

    @property
    def finished(self) -> bool:
        return bool(_ENDS_A_SENTENCE.search(self.text[-2:])) and not self.leads_on


def lines_of(text: str) -> Iterator[Line]:
    """Without markup, and without the lines that hold nothing else."""
    apart = True
    for at, raw in enumerate(text.split("\n"), 1):
        plain = tidied(_MARKUP.sub(r"\g<times>", raw))
        title = plain.startswith("#") and not _NUMBER_SIGN.match(plain)
        line = _BULLET.sub("", plain.lstrip("# ") if title else plain).strip()
        if found := _NUMBERED.match(line) or _UNMARKED.match(plain if title else line):
            style, rest = str(found.lastgroup), line[found.end() :].lstrip(" -–—:")
            yield Line(at, line, apart, title, int(found[style]), style, rest)
        elif title or not _RULER.fullmatch(line):
            yield Line(at, line, apart, title)
        apart = title or bool(_RULER.fullmatch(line))
