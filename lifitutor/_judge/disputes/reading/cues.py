"""Loads `data/forms.txt`: for each way of putting a dispute, the words that tell it."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct, field

from lifitutor._judge.disputes.reading.lexicon import DATA
from lifitutor._judge.disputes.reading.patterns import pattern

UNSTATED = "-"  # as a value
POINTS_BACK = "-"  # as the pattern of a question that says no more than "may I?"
SUPPOSED = "!"  # before a part that the question itself states


class FactCue(Struct, frozen=True):
    part: str
    value: str
    pattern: str


class QuestionCue(Struct, frozen=True):
    """`scene` is looked for in the whole text, and `pattern` only in the question."""

    moods: tuple[str, ...]
    pattern: str
    scene: str
    asks: str
    is_reversed: bool
    stated: dict[str, str]


class Cues(Struct, eq=False):
    form: str
    title: str
    needs: list[str] = field(default_factory=list)
    knows: set[str] = field(default_factory=set)
    may_deny: set[str] = field(default_factory=set)
    harmless: set[str] = field(default_factory=set)
    facts: list[FactCue] = field(default_factory=list)
    questions: list[QuestionCue] = field(default_factory=list)


_MOODS = {"is": ("may", "does"), "any": ("may", "does", "must")}


@cache
def _text() -> tuple[dict[str, str], list[str]]:
    """Its definitions, and its other lines with those written out."""
    names: dict[str, str] = {}
    lines = []
    for line in re.sub(r"\n +", " ", (DATA / "forms.txt").read_text("utf-8")).splitlines():
        line = re.sub(r"%(\w+)", lambda found: names[found[1]], line.partition("#")[0]).strip()
        if found := re.fullmatch(r"([A-Z_]+) := (.*)", line):
            names[found[1]] = found[2]
        elif line:
            lines.append(line)
    return names, lines


@cache
def tags_called(name: str) -> frozenset[str]:
    return frozenset(_text()[0][name].split())


@cache
def sections() -> dict[str, Cues]:
    """By title, in the order in which they are tried."""
    found: list[Cues] = []
    for line in _text()[1]:
        head, _, rest = (each.strip() for each in line.partition(" "))
        if head.startswith("["):
            found.append(Cues(head.strip("[]"), rest))
        elif head == "needs":
            found[-1].needs.append(rest)
        elif head in ("knows", "harmless", "may_deny"):
            getattr(found[-1], head).update(rest.split())
        elif "=" in head:
            part, _, value = head.partition("=")
            found[-1].facts.append(FactCue(part, value, rest))
        else:
            found[-1].questions += _questions(head, rest)
    return {cues.title: cues for cues in found}


def _questions(mood: str, line: str) -> Iterator[QuestionCue]:
    ways, _, meaning = line.partition(" => ")
    is_reversed = meaning.startswith("not ")
    asks, *stated = meaning.removeprefix("not ").split()
    pairs = dict(f"{SUPPOSED}{each}".split("=") for each in stated)
    for way in ways.split(" / "):
        asked, _, scene = way.partition(" given ")
        yield QuestionCue(_MOODS.get(mood, (mood,)), asked, scene, asks, is_reversed, pairs)


@cache
def vocabulary(cues: Cues) -> frozenset[str]:
    """Every tag that the section has a use for."""
    texts = [*cues.needs, *(c.pattern for c in cues.facts), *(c.pattern for c in cues.questions)]
    known = tags_called("EVERYDAY") | cues.knows | cues.harmless
    return known.union(*(pattern(text).tags for text in texts))
