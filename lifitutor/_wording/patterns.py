"""The notation in which the grammar is written.

    a|b            either phrase                 [pescare/rubare]  any form of those verbs
    (a/b c/)       either, or nothing            protett*          any gender and number
    cart(a/e)      the same, within a word       <name>            a shared piece, from `Words`
    {rule}         what that rule matches        {name:rule}       the same, under another name
    @flag          matches nothing, but is told  ~lo               a pronoun joined to its verb

The first choice is always the usual one, so a pattern also says how to write what it reads.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from lifitutor._wording.conjugation import Voice, form
from lifitutor._words import Lang

_SHARED = re.compile(r"<(\w+)>")
_INNERMOST_CHOICE = re.compile(r"\(([^()]*)\)")
_SEPARATORS = {mark: re.compile(rf"[()\[\]{re.escape(mark)}]") for mark in " /|"}
MARKS = {"BAR": "|", "SLASH": "/", "OPEN": "(", "CLOSE": ")", "BEGIN": "[", "END": "]"}

Words = Mapping[str, str]


def with_shared(pattern: str, shared: Words) -> str:
    while "<" in pattern:
        pattern = _SHARED.sub(lambda name: f"({shared[name[1]]})", pattern)
    return pattern


@cache
def split(pattern: str, mark: str) -> tuple[str, ...]:
    """At that mark, outside any brackets."""
    parts, depth, start = [], 0, 0
    for found in _SEPARATORS[mark].finditer(pattern):
        if found[0] != mark:
            depth += 1 if found[0] in "([" else -1
        elif not depth:
            parts.append(pattern[start : found.start()])
            start = found.end()
    return (*parts, pattern[start:])


def is_group(item: str) -> bool:
    if item[0] != "(" or item[-1] != ")":
        return False
    depth = 0
    for mark in item[:-1]:
        depth += (mark == "(") - (mark == ")")
        if not depth:
            return False
    return True


def spellings(word: str, lang: Lang) -> Iterator[str]:
    if choice := _INNERMOST_CHOICE.search(word):
        for option in choice[1].split("/"):
            yield from spellings(word[: choice.start()] + option + word[choice.end() :], lang)
    elif word.endswith("*"):
        for plural in (False, True):
            yield from (agreed(word[:-1], feminine, plural, lang) for feminine in (False, True))
    else:
        yield word


def agreed(stem: str, feminine: bool, plural: bool, lang: Lang) -> str:
    if lang == "en":
        return stem + "s" * plural
    if not plural:
        return stem + "oa"[feminine]
    return stem + ("e" if feminine else "" if stem.endswith("i") else "i")


def usual(
    pattern: str,
    shared: Words,
    lang: Lang,
    slots: Mapping[str, str | None] | None = None,
    voice: Voice = Voice.COMMAND,
    feminine: bool = False,
    plural: bool = False,
) -> str:
    """The pattern's first choices. One with a slot or a flag that is not given is passed over."""
    given = slots or {}

    def first(options: tuple[str, ...]) -> str | None:
        for option in options:
            words = [written(item) for item in split(option, " ") if item]
            if None not in words:
                return " ".join(word for word in words if word)
        return None

    def written(item: str) -> str | None:
        if is_group(item):
            return first(split(item[1:-1], "/"))
        if item[0] == "{":
            return given.get(item[1:-1].partition(":")[0])
        if item[0] == "@":
            return "" if given.get(item[1:]) else None
        if item[0] == "[":
            return form(item[1:-1].partition("/")[0], voice, lang)
        if item.endswith("*"):
            return agreed(next(spellings(item[:-1], lang)), feminine, plural, lang)
        return MARKS.get(item) or next(spellings(item, lang))

    text = first(split(with_shared(pattern, shared), "|"))
    assert text is not None, (pattern, given)
    return text.replace("' ", "'")
