"""Cuts a text into words, and sets aside what makes no difference: case, accents, apostrophes."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lifitutor._wording.conjugation import NO_VOICE, Voice

STOP = "."
SELF = "~self"  # the key of a card's own name

_WORD = re.compile(
    r"(?P<word>-?\w[\w\u0300-\u036f'’‘`´-]*)(?:\s+['’‘`´](?!\w))?|(?P<stop>[.!]+)|\S"
)
_ACCENTS_AND_APOSTROPHES = {**dict.fromkeys(range(0x300, 0x370)), ord("ʼ"): "'"}
_PART = re.compile(r"-?[0-9]+|[^\W0-9_]+")


class Word(NamedTuple):
    """`key` is the plain form; `start` and `end` locate what was typed."""

    key: str
    start: int
    end: int


class Token(NamedTuple):
    """`voice` is that of a verb, as far as its form and its pronouns tell."""

    key: str
    start: int
    end: int
    value: object = None
    voice: Voice = NO_VOICE
    may_begin: bool = False  # a sentence, being the first of a line


def split_words(text: str) -> Iterator[Word]:
    """Each part of a compound (`l'avversario`, `block_attack`) is a word that spans the whole."""
    for match in _WORD.finditer(text):
        if any(each.isnumeric() and not each.isdecimal() for each in match[0]):
            keys = [match[0]]  # folded, `2²` would be 22
        elif match["word"]:
            plain = unicodedata.normalize("NFKD", match["word"]).casefold()
            keys = _PART.findall(plain.translate(_ACCENTS_AND_APOSTROPHES)) or [match[0]]
        else:
            keys = [STOP if match["stop"] else match[0]]
        if match[0].casefold() == "-x":
            keys = ["-", "x"]
        for key in keys:
            yield Word(key, match.start(), match.end())


def keys_of(phrase: str) -> tuple[str, ...]:
    return tuple(word.key for word in split_words(phrase))


def spaced(keys: Iterable[str]) -> str:
    """A space after every word, so that no phrase can match the mere beginning of one."""
    return "".join(f"{key} " for key in keys)


def is_number(key: str) -> bool:
    return key.removeprefix("-").isdecimal()
