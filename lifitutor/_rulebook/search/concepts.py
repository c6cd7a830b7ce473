"""The concepts of data/concepts.yaml, and the words and phrases that name each."""

from functools import cache

from msgspec import Struct, convert

from lifitutor._rulebook.search.examples import read_data
from lifitutor._words import LANGUAGES, Lang

# Not concepts of the game, but words of these two lists are told apart in the same way.
FILLER, ELSEWHERE = "(filler)", "(elsewhere)"


class _Wordings(Struct, frozen=True, forbid_unknown_fields=True):
    it: str
    en: str
    also: str = ""


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    game: dict[str, _Wordings]
    everyday: dict[str, _Wordings]
    unmistakable: frozenset[str]
    elsewhere: _Wordings
    filler: _Wordings
    shorthand: dict[str, str]


class Concepts(Struct, frozen=True):
    words: dict[Lang, dict[str, str]]
    prefixes: dict[Lang, dict[str, str]]
    phrases: dict[Lang, dict[str, str]]
    companions: dict[str, list[str]]
    of_the_game: frozenset[str]
    unmistakable: frozenset[str]
    shorthand: dict[str, str]

    def named_by(self, word: str, lang: Lang) -> str | None:
        return self.words[lang].get(word) or self.prefixes[lang].get(self.prefix_of(word, lang))

    def prefix_of(self, word: str, lang: Lang) -> str:
        """The longest listed prefix that the word begins with; empty if there is none."""
        starts = (word[:length] for length in range(len(word), 0, -1))
        return next((start for start in starts if start in self.prefixes[lang]), "")


@cache
def concepts() -> Concepts:
    file = convert(read_data("concepts"), _File)
    listed = file.game | file.everyday | {FILLER: file.filler, ELSEWHERE: file.elsewhere}
    found = Concepts(
        words={lang: {} for lang in LANGUAGES},
        prefixes={lang: {} for lang in LANGUAGES},
        phrases={lang: {} for lang in LANGUAGES},
        companions={concept: wordings.also.split() for concept, wordings in listed.items()},
        of_the_game=frozenset(file.game),
        unmistakable=file.unmistakable,
        shorthand=file.shorthand,
    )
    for concept, wordings in listed.items():
        for lang in LANGUAGES:
            for form in getattr(wordings, lang).split(", "):
                kind = found.phrases if " " in form else found.words
                table = (found.prefixes if form.endswith("*") else kind)[lang]
                if table.setdefault(form.removesuffix("*"), concept) != concept:
                    raise ValueError(f"concepts.yaml lists {form!r} ({lang}) under two concepts")
    return found
