"""A name in an Italian sentence: its article, and the preposition that joins it."""

import re
from functools import lru_cache
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from lifitutor._words.gender import (
    FEMININE,
    FEMININE_PLURAL,
    MASCULINE,
    MASCULINE_PLURAL,
    Gender,
    guessed_gender,
    proper_gender,
)

# What a club may write to correct a guess. “Nessuno” and “nessuna” are for proper names.
Article = Literal["il", "lo", "la", "l’", "i", "gli", "le", "nessuno", "nessuna"]

_NONE = ("nessuno", "nessuna")
_GENDERS = {
    **dict.fromkeys(("il", "lo", "un", "uno", "nessuno"), MASCULINE),
    **dict.fromkeys(("la", "una", "un’", "nessuna"), FEMININE),
    **dict.fromkeys(("i", "gli"), MASCULINE_PLURAL),
    "le": FEMININE_PLURAL,
}
_STEMS = {"a": "a", "da": "da", "di": "de", "in": "ne", "su": "su"}
_JOINED = {"il": "l", "lo": "llo", "la": "lla", "l’": "ll’", "i": "i", "gli": "gli", "le": "lle"}
_OWN_ARTICLE = re.compile(r"(il|l[oae]|i|gli|un[oa]?) (?=\S)|(l|un)['’] ?(?=\S)", re.IGNORECASE)
_TAKES_LO = re.compile(r"s[^aeiouàèéìòù]|[zxy]|gn|p[ns]|ts|[ij][aeou]")
_VOWEL = re.compile(r"h?(?!i[aeou])[aeiouàèéìòù]")


class Noun(Struct, frozen=True):
    """`class_word` is what the thing is, “carta” or “mercenario”, to lean on in case of need."""

    article: str
    words: str
    gender: Gender
    class_word: str = "carta"

    def after(self, preposition: str = "") -> str:
        """“sull’Orco” after “su”, and “l’Orco” after nothing."""
        if preposition in _STEMS and self.article:
            return with_space(_STEMS[preposition] + _JOINED[self.article]) + self.words
        if preposition == "a" and self.words[:1] in ("a", "A"):
            preposition = "ad"
        return with_space(preposition) + with_space(self.article) + self.words

    @property
    def classed(self) -> "Noun":
        """“la carta Dadi truccati”, which is singular whatever the name is."""
        is_so = self.words.startswith(f"{self.class_word} ")
        return self if is_so else _classed(self.words, self.class_word)


def article_called(written: str) -> Article | None:
    word = written.strip().casefold().replace("'", "’")
    return next((each for each in get_args(Article) if word in (each, each.rstrip("’"))), None)


def with_space(word: str) -> str:
    return word if not word or word.endswith("’") else f"{word} "


def definite_article(words: str, gender: Gender) -> str:
    start = words.casefold()
    if gender == FEMININE_PLURAL:
        return "le"
    if gender.plural:
        return "gli" if _VOWEL.match(start) or _TAKES_LO.match(start) else "i"
    if _VOWEL.match(start):
        return "l’"
    return "la" if gender.feminine else "lo" if _TAKES_LO.match(start) else "il"


@lru_cache(maxsize=4096)
def named(name: str, article: Article | None = None, class_word: str = "carta") -> Noun:
    """A card's name, with the article that its club gave it or else a guess."""
    if _OWN_ARTICLE.match(name) and article not in _NONE:
        return replace(phrase(name), class_word=class_word)
    if article is None and (gender := proper_gender(name)):
        return Noun("", name, gender, class_word)
    gender = _GENDERS.get(article or "") or guessed_gender(name)
    if article == "l’":
        gender = FEMININE if gender and gender.feminine else MASCULINE
    if gender is None:
        return _classed(name, class_word)
    if article in _NONE:
        return Noun("", name, gender, class_word)
    usual = definite_article(name, gender)
    # “La Amazzone” can only have been written to tell the gender.
    return Noun(usual if article is None or usual == "l’" else article, name, gender, class_word)


def phrase(words: str) -> Noun:
    """Words that bring their own article or need none: “la casella 5”, “un effetto”, “ciò”."""
    found = _OWN_ARTICLE.match(words)
    if found is None:
        return Noun("", words, MASCULINE)
    article, rest = (found[1] or f"{found[2]}’").lower(), words[found.end() :]
    gender = _GENDERS.get(article) or guessed_gender(rest) or MASCULINE
    return Noun(article, rest, gender) if article in _JOINED else Noun("", words, gender)


def _classed(name: str, class_word: str) -> Noun:
    gender = guessed_gender(class_word) or MASCULINE
    return Noun(definite_article(class_word, gender), f"{class_word} {name}", gender, class_word)
