"""How a wording that is being typed could go on."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lifitutor._wording.grammar import StuckError, parse
from lifitutor._wording.spelling import keys_of
from lifitutor._wording.vocabulary import Phrase, phrases
from lifitutor._words import Lang

_LONGEST_PHRASE = 5  # words
_LONGEST_SENTENCE = 60  # words
_NOT_A_WORD = "?"
_NOT_OFFERED = ("UNKEPT_FACE", "_STOP", "_UNTIL", "NUMBER")
_NUMBERS_OFFERED = ("1", "2", "3")


class Completion(NamedTuple):
    phrase: str
    text: str  # the whole wording, with the phrase in place


def completions(text: str, lang: Lang) -> list[Completion]:
    """The phrases that finish what is half typed, then those that may follow it."""
    begins = text.rfind(".") + 1
    starts = [begins + word.start() for word in re.finditer(r"[^\s,:]+", text[begins:])]
    if len(starts) > _LONGEST_SENTENCE:
        return []
    found: dict[str, Completion] = {}
    for cut in [*starts[-_LONGEST_PHRASE:], len(text)]:
        for phrase in _fitting(keys_of(text[begins:cut]), keys_of(text[cut:]), lang):
            gap = "" if phrase in ",:" else " "
            whole = f"{text[:cut].rstrip()}{gap}{phrase} ".lstrip()
            found.setdefault(phrase, Completion(phrase, whole))
    return list(found.values())


def _fitting(before: tuple[str, ...], begun: tuple[str, ...], lang: Lang) -> Iterator[str]:
    candidates = [phrase for phrase in phrases(lang) if _continues(begun, phrase)]
    if not candidates:
        return
    try:
        parse((*before, _NOT_A_WORD), lang)
    except StuckError as stuck:
        expected = stuck.expected if stuck.position == len(before) else set()
        if "NUMBER" in expected and not begun:
            yield from _NUMBERS_OFFERED
        usual: dict[tuple[str, object], str] = {}
        for phrase in candidates:
            if phrase.terminal in expected and phrase.terminal not in _NOT_OFFERED:
                usual.setdefault((phrase.terminal, phrase.meaning), phrase.text)
        yield from usual.values()


def _continues(begun: tuple[str, ...], phrase: Phrase) -> bool:
    typed, whole = " ".join(begun), " ".join(phrase.keys)
    return whole.startswith(typed) and whole != typed
