"""Divides a text into sentences, and tells which language it is in."""

from collections.abc import Sequence
from itertools import groupby, islice
from typing import NamedTuple

from lifitutor._wording.errors import LONGEST_QUOTE, WordingError
from lifitutor._wording.spelling import STOP, Word, is_number, split_words
from lifitutor._wording.vocabulary import known_words
from lifitutor._words import LANGUAGES, Lang

MOST_WORDS = 300
MOST_CHARACTERS = 10_000
_WORDS_TO_GUESS_FROM = 8


class Sentence(NamedTuple):
    """The words of one ability, closed by a full stop whether or not one was typed."""

    text: str
    lang: Lang
    words: tuple[Word, ...]
    printed: bool = False  # to be read with the wider grammar

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(word.key for word in self.words)

    def typed(self, start: int, end: int) -> str:
        """Those words as they were typed: nothing for the end of the text."""
        return self.text[self.words[start].start : self.words[end - 1].end]


def split_sentences(text: str) -> list[Sentence]:
    text = text.strip()
    words = list(islice(split_words(text[:MOST_CHARACTERS]), MOST_WORDS + 1))
    if len(words) > MOST_WORDS or len(text) > MOST_CHARACTERS:
        last = words[-1]
        raise WordingError("wording-too-long", text[last.start : last.end], STOP)
    lang = language_of([word.key for word in words])
    runs = [tuple(run) for _, run in groupby(words, lambda word: word.key == STOP)]
    end_of_text = Word(STOP, len(text), len(text))
    return [
        Sentence(text, lang, (*run, runs[index + 1][0] if index + 2 < len(runs) else end_of_text))
        for index, run in enumerate(runs)
        if run[0].key != STOP
    ]


def language_of(keys: Sequence[str]) -> Lang:
    spelt = {key for key in keys if not is_number(key)}
    for lang in LANGUAGES:
        if spelt <= known_words(lang):  # the wider vocabulary need not be built
            return lang
    known = {lang: sum(key in known_words(lang, True) for key in keys) for lang in LANGUAGES}
    if known["it"] != known["en"]:
        return max(LANGUAGES, key=known.__getitem__)
    sample = [key[:LONGEST_QUOTE] for key in keys[:_WORDS_TO_GUESS_FROM]]
    return max(LANGUAGES, key=lambda lang: sum(_familiarity(key, lang) for key in sample))


def _familiarity(key: str, lang: Lang) -> float:
    from difflib import SequenceMatcher, get_close_matches  # only a faulty text needs it

    nearest = get_close_matches(key, known_words(lang), n=1, cutoff=0)[0]
    return SequenceMatcher(None, key, nearest).ratio()
