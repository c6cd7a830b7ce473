"""Reads a question in either language as a row of concepts that belong to neither."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from msgspec import Struct

from lifitutor._rulebook.search.concepts import ELSEWHERE, FILLER, concepts
from lifitutor._rulebook.search.examples import Example
from lifitutor._rulebook.search.spelling import Speller, words_of
from lifitutor._words import LANGUAGES, Lang

_SURE_PREFIX = 5  # a shorter one fits typing slips too: "tirno" is "turno", not a form of "tirare"
_STEM_LENGTH = 6


class Gist(Struct, frozen=True):
    """What a question says. A word that names no concept stands for itself, as `~stem`."""

    senses: tuple[str, ...]  # in order, with each phrase as one
    implied: tuple[str, ...]  # the concepts within those phrases, and those that come with them
    words: tuple[str, ...]  # mended, with the filler
    stems: tuple[str, ...]
    strange: int  # how many words we could make nothing of
    unfamiliar: int  # those, and the ones that we had to guess at

    @property
    def game_concepts(self) -> list[str]:
        return [sense for sense in self.senses if sense in concepts().of_the_game]

    @property
    def is_unmistakable(self) -> bool:
        return not concepts().unmistakable.isdisjoint(self.senses)

    @property
    def looks_elsewhere(self) -> bool:
        return ELSEWHERE in self.senses and not self.is_unmistakable


class Reader:
    """Its spelling is that of the examples and of the concepts' own words."""

    def __init__(self, examples: Iterable[Example]) -> None:
        self._concepts = listed = concepts()
        self._vocabulary = {
            lang: Counter([*listed.words[lang], *words_of(" ".join(listed.phrases[lang]))])
            for lang in LANGUAGES
        }
        for example in examples:
            self._vocabulary[example.lang].update(words_of(example.text))
        for lang, vocabulary in self._vocabulary.items():
            vocabulary.update(each for each in listed.prefixes[lang] if len(each) >= _SURE_PREFIX)
        self._spellers = {lang: Speller(self._vocabulary[lang]) for lang in LANGUAGES}
        self._phrases: dict[Lang, dict[tuple[str, ...], str]] = {
            lang: {
                self._senses(phrase.split(), lang): concept
                for phrase, concept in listed.phrases[lang].items()
            }
            for lang in LANGUAGES
        }

    def gist(self, text: str, lang: Lang | None = None) -> Gist:
        shorthand = self._concepts.shorthand
        typed = [part for word in words_of(text) for part in shorthand.get(word, word).split()]
        lang = lang or self._language(typed)
        words: list[str] = []
        strange = 0
        for position, word in enumerate(typed, start=1):
            mended = self._mended(word, lang, is_last=position == len(typed))
            words += mended or [word]
            strange += mended is None
        singly = self._senses(words, lang)
        senses = tuple(self._joined(singly, lang))
        companions = self._concepts.companions
        implied = (*singly, *(each for sense in senses for each in companions.get(sense, ())))
        stems = tuple(_stem(word) for word in words if _sense(self, word, lang) != FILLER)
        unfamiliar = sum(not self._is_familiar(word) for word in typed)
        return Gist(senses, implied, tuple(words), stems, strange, unfamiliar)

    def tables(self) -> dict[str, Any]:
        """All that it knows, as plain data."""
        listed = self._concepts
        return {
            "filler": FILLER,
            "elsewhere": ELSEWHERE,
            "sure_prefix": _SURE_PREFIX,
            "stem_length": _STEM_LENGTH,
            "shorthand": listed.shorthand,
            "companions": listed.companions,
            "of_the_game": sorted(listed.of_the_game),
            "unmistakable": sorted(listed.unmistakable),
            "languages": [
                {
                    "vocabulary": [word for word, _ in self._vocabulary[lang].most_common()],
                    "words": listed.words[lang],
                    "prefixes": listed.prefixes[lang],
                    "phrases": {" ".join(run): named for run, named in self._phrases[lang].items()},
                }
                for lang in LANGUAGES
            ],
        }

    def language_of(self, text: str) -> Lang:
        return self._language(words_of(text))

    def _language(self, words: list[str]) -> Lang:
        """It matters for the few words that both languages have, such as "dice" and "come"."""

        def fit(lang: Lang) -> tuple[int, int]:
            named = [self._concepts.named_by(word, lang) for word in words]
            known = sum(word in self._vocabulary[lang] for word in words)
            return known, sum(concept in self._concepts.of_the_game for concept in named)

        return max(LANGUAGES, key=fit)

    def _mended(self, word: str, lang: Lang, *, is_last: bool) -> list[str] | None:
        own, other = self._spellers[lang], self._spellers[_other(lang)]
        if self._is_familiar(word):
            return [word]
        near = own.nearest(word, 1)
        if self._concepts.prefix_of(word, lang) and not (near and self._is_of_the_game(near, lang)):
            return [word]
        endings = own.completions(word) + other.completions(word) if is_last else []
        whole = max(endings, key=lambda each: self._is_of_the_game(each, lang), default=None)
        if found := whole or near:
            return [found]
        if parts := own.parted(word):
            return parts
        found = own.nearest(word, 2) or other.nearest(word, 1)
        return [found] if found else None

    def _is_familiar(self, word: str) -> bool:
        return any(
            word in self._vocabulary[lang]
            or len(self._concepts.prefix_of(word, lang)) >= _SURE_PREFIX
            for lang in LANGUAGES
        )

    def _is_of_the_game(self, word: str, lang: Lang) -> bool:
        return _sense(self, word, lang) in self._concepts.of_the_game

    def _senses(self, words: list[str], lang: Lang) -> tuple[str, ...]:
        return tuple(sense for word in words if (sense := _sense(self, word, lang)) != FILLER)

    def look_up(self, word: str, lang: Lang) -> str:
        concept = self._concepts.named_by(word, lang)
        if concept is None and word not in self._vocabulary[lang]:
            concept = self._concepts.named_by(word, _other(lang))
        return concept or f"~{_stem(word)}"

    def _joined(self, senses: tuple[str, ...], lang: Lang) -> Iterator[str]:
        """The same row, with the longest phrase at each point made one."""
        start = 0
        while start < len(senses):
            runs = (senses[start : start + length] for length in (4, 3, 2))
            run = next((run for run in runs if len(run) > 1 and run in self._phrases[lang]), None)
            yield self._phrases[lang][run] if run else senses[start]
            start += len(run) if run else 1


def _other(lang: Lang) -> Lang:
    return "en" if lang == "it" else "it"


def _stem(word: str) -> str:
    return word[:_STEM_LENGTH].removesuffix("s").rstrip("aeio") or word


@lru_cache(maxsize=8192)
def _sense(reader: Reader, word: str, lang: Lang) -> str:
    return reader.look_up(word, lang)
