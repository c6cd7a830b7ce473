"""One entry of a deck list: a card's name, among its bullet, its number and its count."""

import re
from functools import lru_cache

from msgspec import Struct
from rapidfuzz import fuzz, process

from lifitutor._app.cards.entries import folded, shown_cards
from lifitutor._club.model import Club
from lifitutor._game.cards import Design
from lifitutor._game.values import replace

_LONGEST_ENTRY = 200
_NEAR_ENOUGH = 60

_DIGITS = r"[0-9]{1,9}(?![0-9])"
_COPIES = rf"(?P<copies>{_DIGITS})"
_TIMES = r"(?:[x×✕✖*]|cop(?:y|ies)(?: of)?|copi[ae](?: di)?|volte|times|pz\.?)"
_GAP = r"[\s:;,=|–—-]*+"
_MARKS = r"[\s*_`\"”».:;,=\]|–—-]"
_NAME = r"(?P<name>.+)"
_NAME_FIRST = rf"(?P<name>.+?)(?<![\s:;,=|–—-]){_GAP}"
_BULLET = [rf"(?:[-*] )?\[x\]\s*{_NAME}", rf"(?:_|[^\w(×✕✖#])+{_NAME}"]
_TRAILING = [rf"(?P<name>.+?)(?<!{_MARKS}){_MARKS}++"]
_PLACE = [
    rf"(?P<place>{_DIGITS})\s?[.)°º]+(?![0-9]){_GAP}{_NAME}",
    rf"#(?P<place>{_DIGITS})\W*{_NAME}",
]
_NUMBER = [rf"(?:n[.°] ?)?(\()?(?P<number>{_DIGITS})(?(1)\))(?!\s?[.)°º])\]?{_GAP}{_NAME}"]
_COUNT = [
    rf"\(?{_COPIES}\s*{_TIMES}\)?{_GAP}{_NAME}",
    rf"\(?[x×✕✖]\s*{_COPIES}\)?{_GAP}{_NAME}",
    rf"{_NAME_FIRST}[(\[]?(?:{_TIMES}\s*)?(?<![0-9]){_COPIES}\s*{_TIMES}?[)\]]?",
    rf"{_NAME_FIRST}(?<![0-9]){_COPIES}",  # for a name that ends in x
]
# From the outside in. Any layer may be absent, or be part of the name.
_LAYERS = [
    [re.compile(pattern, re.IGNORECASE) for pattern in layer]
    for layer in (_BULLET, _TRAILING, _PLACE, _NUMBER, _COUNT, _BULLET, _TRAILING)
]


class Entry(Struct, frozen=True):
    """`2.` is a `place` in a numbered list, and `2x` a count of `copies`. A bare `number` may be
    either; `rest` is all that follows it."""

    name: str
    place: int | None = None
    number: int | None = None
    copies: int | None = None
    rest: str = ""

    @property
    def count(self) -> int:
        return next(each for each in (self.copies, self.number, 1) if each is not None)


def read_entry(club: Club, written: str) -> Entry:
    """With the longest name that is a card's, since a name may itself hold a number."""
    ways = _ways_to_read(written)
    known = (way for way in ways if card_called(club, way.name))
    return next(known, None) or min(ways, key=lambda way: len(way.name))


def card_called(club: Club, name: str) -> Design | None:
    return _by_exact_name(club).get(name.strip()) or _by_name(club).get(folded(name))


def nearest_name(club: Club, name: str, cutoff: int = _NEAR_ENOUGH) -> str | None:
    known = _by_name(club).keys()
    found = process.extractOne(folded(name), known, scorer=fuzz.ratio, score_cutoff=cutoff)
    return found[0] if found else None


def correction(club: Club, written: str) -> tuple[str, Design | None]:
    """The misspelt part, and the card to put there. None if that could swallow a count that was
    not understood, or a second card."""
    for way in _ways_to_read(written):
        name = folded(way.name)
        if (near := nearest_name(club, name)) and _is_only_a_name(name, near):
            return way.name, card_called(club, near)
    return read_entry(club, written).name, None


def _is_only_a_name(name: str, near: str) -> bool:
    return (
        re.findall(r"\d+", name) in ([], re.findall(r"\d+", near))
        and len(re.split(r"\W+", name)) <= len(re.split(r"\W+", near))
        and len(name) <= len(near) + 3
    )


@lru_cache(maxsize=1024)
def _ways_to_read(written: str) -> list[Entry]:
    """The longest name first."""
    ways = [Entry(written)]
    for layer in _LAYERS if len(written) <= _LONGEST_ENTRY else ():
        found = [(way, pattern.fullmatch(way.name)) for way in ways for pattern in layer]
        ways += [inner for way, match in found if match and (inner := _peeled(way, match))]
    return sorted(ways, key=lambda way: (-len(way.name), way.copies is None))


def _peeled(way: Entry, match: re.Match[str]) -> Entry | None:
    inner, found = replace(way, name=match["name"].strip()), match.groupdict()
    if place := found.get("place"):
        return replace(inner, place=int(place))
    if (number := found.get("number")) and way.place is None:
        return replace(inner, number=int(number), rest=inner.name)
    if copies := number or found.get("copies"):
        return replace(inner, copies=int(copies)) if way.copies is None else None
    return inner


@lru_cache(maxsize=1)
def _by_name(club: Club) -> dict[str, Design]:
    cards = shown_cards(club).values()
    names = {folded(name): card for card in cards for name in (card.name.en, card.name.it)}
    return {folded(card.id): card for card in cards} | names


@lru_cache(maxsize=1)
def _by_exact_name(club: Club) -> dict[str, Design]:
    """Two cards may differ by an accent alone."""
    return {
        name: card for card in shown_cards(club).values() for name in (card.name.en, card.name.it)
    }
