"""A script's prose with the club's names and square numbers."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from lifitutor._game.cards import Design
from lifitutor._learn.recasting import articles
from lifitutor._learn.recasting.casting import Casting
from lifitutor._wording import write_wording
from lifitutor._words import Lang, Text

# In Italian a square is the one number that follows a feminine article or "casella".
_SQUARE = re.compile(r"\b(?:[Ll]a|alla|[Ss]ulla|dalla|della|casella) ([0-9]+)\b")
_QUOTE = re.compile("«(.*?)»")
_NUMBER = re.compile(r"\b[0-9]+\b")
# An English number that counts something, in a sentence that may also name such a square.
_COUNT = re.compile(r"\b(?:rolls?|roll of|show) [0-9] and [0-9]\b|\b(?:by|discard|draw) [0-9]\b")
_DETERMINERS: dict[Lang, Iterable[str]] = {"it": articles.DETERMINERS, "en": ("the ", "a ", "an ")}
_NEUTER = {"he": "it", "He": "It", "him": "it", "his": "its", "himself": "itself"}
_HE = re.compile(rf"\b(?:{'|'.join(_NEUTER)})\b")


def squares_named(text: Text) -> list[int]:
    return [int(number) for number in _SQUARE.findall(text.it)]


def is_quoted(card: Design, text: Text) -> bool:
    """Whether more than one word of what it says is."""
    wording = write_wording(card.abilities, "it").casefold()
    return any(" " in quote and quote.casefold() in wording for quote in _QUOTE.findall(text.it))


def is_named(card: Design, text: Text) -> bool:
    return any(re.search(rf"\b{card.name[lang]}\b", text[lang]) for lang in _DETERMINERS)


def retold(text: Text, ours: Mapping[str, Design], casting: Casting) -> Text:
    """Squares go first, since a club's name may have a number in it."""
    if casting.board:
        text = _with_squares(text, casting.square_of)
    if not casting.cards:
        return text
    mercenaries = (card for card in casting.stand_ins.values() if not card.is_prophecy)
    if not all(articles.is_masculine(card) for card in mercenaries):
        text = Text(text.it, _HE.sub(lambda found: _NEUTER[found[0]], text.en))
    italian, english = (
        _with_names(text[lang], [(ours[id], card) for id, card in casting.cards], lang)
        for lang in _DETERMINERS
    )
    return Text(italian, english)


def _with_squares(text: Text, square_of: Callable[[int], int]) -> Text:
    named = squares_named(text)
    counts = [range(*found.span()) for found in _COUNT.finditer(text.en)]

    def italian(found: re.Match[str]) -> str:
        return found[0].removesuffix(found[1]) + str(square_of(int(found[1])))

    def english(found: re.Match[str]) -> str:
        is_square = int(found[0]) in named and not any(found.start() in span for span in counts)
        return str(square_of(int(found[0]))) if is_square else found[0]

    return Text(_SQUARE.sub(italian, text.it), _NUMBER.sub(english, text.en))


@lru_cache(maxsize=256)
def _mentions(names: tuple[str, ...], lang: Lang) -> re.Pattern[str]:
    return re.compile(rf"\b((?i:{'|'.join(_DETERMINERS[lang])}))?({'|'.join(names)})\b")


def _with_names(text: str, stand_ins: Iterable[tuple[Design, Design]], lang: Lang) -> str:
    by_name = {ours.name[lang]: (ours, theirs) for ours, theirs in stand_ins}

    def mention(found: re.Match[str]) -> str:
        before, (ours, theirs) = found[1] or "", by_name[found[2]]
        if lang == "it":
            said = articles.in_place_of(ours, before.lower(), theirs)
        else:
            said = _english(before.lower(), theirs)
        begins = before[:1].isupper() or text[: found.start()].rstrip()[-1:] in ".?!"
        return said[0].upper() + said[1:] if begins else said

    return _mentions(tuple(by_name), lang).sub(mention, text)


def _english(article: str, card: Design) -> str:
    name = card.name.en
    if article in ("a ", "an ") and card.is_prophecy:
        return f"a copy of {name}"
    if not article or card.is_prophecy or name.casefold().startswith(("the ", "a ", "an ")):
        return name
    if not articles.is_masculine(card):
        return name
    if article != "the ":
        article = "an " if name[0].casefold() in "aeiou" else "a "
    return article + name
