"""The club's own rules text, by number."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise, takewhile
from typing import NamedTuple

from lifitutor._files.decoding import decoded
from lifitutor._files.errors import Place, quoted
from lifitutor._files.rules_lines import Line, lines_of
from lifitutor._words import Message

LARGEST_RULES_TEXT = 500_000  # bytes

_LONGEST_HEADING = 80
_MOST_NAMED = 8
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
# A number that may begin a rule, but is not marked as one or does not begin its line.
_DOUBTFUL = re.compile(r"^\W*([0-9]{1,3})\b[.:)\] ]+[^\W\da-zà-ÿ]|[.!?;] ?([0-9]{1,3})\) ")


class RulesText(NamedTuple):
    """`notices` name the lines that are in no rule, and those that could be read another way."""

    rules: dict[int, str]
    notices: tuple[Message, ...] = ()


def rules_and_notices(content: bytes, name: str) -> RulesText:
    """A rule runs from its number to the next rule or heading. Raises `InputError`."""
    if len(content) > LARGEST_RULES_TEXT:
        raise Place(name).error("file-too-large", size=LARGEST_RULES_TEXT // 1000)
    text = decoded(content)
    if content.startswith(_NOT_TEXT) or "\0" in text:
        raise Place(name).error("list-rules-not-text")
    lines = list(lines_of(text))
    reader = _Reader(lines, name)
    _refuse_unmarked(lines, reader.rules, name)
    if not reader.rules:
        raise Place(name).error("list-no-rules")
    texts = {}
    for number, (first, *others) in sorted(reader.rules.items()):
        texts[number] = " ".join([first.rest, *(line.text for line in others)]).strip()
        if not texts[number]:
            raise Place(name, first.at).error("list-rule-empty", rule=number)
    return RulesText(texts, tuple(reader.notices()))


def _refuse_unmarked(lines: list[Line], rules: dict[int, list[Line]], name: str) -> None:
    known, wanted = {*rules, *(line.number for line in lines if line.marked)}, None
    for line in lines:
        if line.marked and line.number is not None:
            wanted = line.number + 1
        if wanted not in known and str(wanted) in chain.from_iterable(_DOUBTFUL.findall(line.text)):
            raise Place(name, line.at).error("list-rule-unmarked", rule=wanted)


class _Reader:
    """Deals the lines out to the rules."""

    def __init__(self, lines: list[Line], name: str) -> None:
        self.rules: dict[int, list[Line]] = {}
        self._name = name
        self._named: dict[str, list[Line]] = {}
        self._marked = {line.number for line in lines if line.marked}
        # Where rules end with a full stop, a last line without one is likely a heading.
        ends = [above.finished for above, line in pairwise(lines) if line.marked and not line.title]
        self._is_punctuated = 2 * sum([*ends, *(line.finished for line in lines[-1:])]) > len(ends)
        self._number = 0
        self._open: list[Line] = []  # a rule, or else what stands outside any
        self._in_rule = False
        ahead = [line for line in reversed(lines) if line.marked]
        for line in lines:
            if line.marked:
                ahead.pop()
            if line.number is not None and self._begins(line, ahead[-1] if ahead else None):
                self._begin(line, line.number)
            elif line.title:
                self._close()
            else:
                self._open.append(line)
        self._close()

    def notices(self) -> Iterator[Message]:
        for sort, lines in self._named.items():
            named = [
                Message("file-rules-line", {"line": str(line.at), "text": quoted(line.text)})
                for line in lines[:_MOST_NAMED]
            ]
            if more := len(lines[_MOST_NAMED:]):
                named.append(Message("file-rules-more", {"count": more}))
            cause = Message(f"file-rules-{sort}", {"lines": tuple(named)})
            yield Place(self._name).blamed_for(cause).message

    def _note(self, sort: str, line: Line) -> None:
        self._named.setdefault(sort, []).append(line)

    def _begins(self, line: Line, following: Line | None) -> bool:
        """Whether the line's number begins a rule. `following` is the next line marked as one."""
        begins, certain = (self._by_mark if line.marked else self._by_place)(line, following)
        if not certain:
            self._note("begun" if begins else "joined", line)
        return begins

    def _by_mark(self, line: Line, following: Line | None) -> tuple[bool, bool]:
        """A line that was wrapped may begin with the number that ends its sentence."""
        if line.title or not self._in_rule:
            return True, True
        first, above, number = self._open[0], self._open[-1], line.number or 0
        if above.finished or (line.apart and not above.leads_on):
            return True, True
        unlike = line.style != first.style
        names_a_rule = above.leads_on and above.text.lower().endswith(("regola", "rule"))
        is_cited = above.in_brackets or (names_a_rule and number != self._number + 1)
        if line.style == "bracketed" and not unlike and not is_cited:
            return True, True
        resumes = following is not None and self._number < (following.number or 0) <= number
        if number == self._number + 1:
            wrapped = resumes and (unlike or above.leads_on or not line.rest)
            return not (wrapped or (unlike and above.leads_on)), wrapped or not above.leads_on
        if above.leads_on:
            return False, unlike or resumes or number in self.rules or not line.rest
        if number == self._number and not unlike:
            return True, True
        out_of_place = resumes or number in self.rules
        wrapped = out_of_place or (unlike and line.style == "bare")
        return not wrapped, out_of_place and unlike

    def _by_place(self, line: Line, following: Line | None) -> tuple[bool, bool]:
        """A number with no mark begins a rule only where that rule is missing."""
        number, above = line.number or 0, self._open[-1] if self._open else None
        if number in self._marked or number <= self._number:
            return False, True
        if self._in_rule and above and (above.leads_on or (above.marked and not above.rest)):
            return False, True
        fresh = line.apart or above is None or above.finished
        if following and number - 1 == self._number and number + 1 == following.number:
            return True, fresh
        if self.rules and number - 1 == self._number:
            is_named = not line.text[0].isdigit()
            return fresh and (is_named or line.rest[0].islower()), fresh and is_named
        return False, not (fresh and self._in_rule)

    def _begin(self, line: Line, number: int) -> None:
        place = Place(self._name, line.at)
        if number == 0:
            raise place.error("list-rule-zero")
        if number in self.rules:
            raise place.error("list-rule-twice", rule=number, first=str(self.rules[number][0].at))
        self._close()
        self._open = self.rules[number] = [line]
        self._number, self._in_rule = number, True

    def _close(self) -> None:
        lines = self._open
        if self._in_rule:
            end = self._end_of_rule(lines)
            lines, self._open[end:] = lines[end:], []
        elif not self.rules and _could_be_heading(lines):  # the title of the whole text
            lines = []
        for line in lines:
            if line is lines[0] or line.apart:
                self._note("left_out", line)
        self._open, self._in_rule = [], False

    def _end_of_rule(self, lines: list[Line]) -> int:
        """Where a heading begins, if one has been taken along with the rule."""
        start = 1 if lines[0].rest else 2
        in_capitals = " ".join([lines[0].rest, *(line.text for line in lines[1:start])]).isupper()
        unfinished = len(list(takewhile(lambda line: not line.finished, reversed(lines))))
        for index in range(start, len(lines)):
            line, above = lines[index], lines[index - 1]
            if above.leads_on or above.text.endswith(":"):
                continue
            at_the_end = index >= len(lines) - min(unfinished, _LONGEST_HEADING)
            closes = at_the_end and _could_be_heading(lines[index:])
            stands_out = line.text.isupper() and not in_capitals
            alone = line.apart and all(below.apart for below in lines[index + 1 : index + 2])
            is_set_off = (closes and self._is_punctuated) or (line.apart and (closes or stands_out))
            if stands_out and alone and _could_be_heading([line]):
                return index
            if closes and all(each.text.isupper() for each in lines[index:]):
                signs = (stands_out, line.apart, above.finished)
                if sum(signs) > 1:
                    return index
                if stands_out or above.finished:
                    self._note("joined", line)
                    break
            elif above.finished and is_set_off and not line.finished:
                self._note("joined", line)
        return len(lines)


def _could_be_heading(lines: list[Line]) -> bool:
    short = sum(len(line.text) for line in lines) <= _LONGEST_HEADING
    return short and not any(line.finished for line in lines)
