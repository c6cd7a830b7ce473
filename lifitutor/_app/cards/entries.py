"""A card away from the table: its face, how its text was understood, and finding it."""

import unicodedata
from collections.abc import Hashable
from functools import lru_cache

from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import href
from lifitutor._app.common.views import Link, View
from lifitutor._app.table.cards import CardFace, card_view, confirmed_terms, wording_of
from lifitutor._app.table.spotlight import UNLIT
from lifitutor._club.confirmations import reading_of
from lifitutor._club.model import Club
from lifitutor._files.card_lists import wording_error
from lifitutor._game.abilities import Ability
from lifitutor._game.cards import Design
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._wording import AmbiguousError, WordingError
from lifitutor._words import Lang, say

PER_PAGE = 12


class TurnPage(Tap, tag="turn"):
    to: int


class Remark(View):
    label: str
    text: str | None


class RuleLinks(View):
    label: str
    links: list[Link]


class CardEntry(View):
    """`marked` is its text in three parts, the second being the words that stopped it."""

    id: str
    face: CardFace
    meaning: Remark | None
    fault: Remark | None
    is_decided: bool
    marked: list[str]
    meanings: list[str]
    news: Remark | None
    row: str | None = None
    rules: RuleLinks | None = None
    link: Link | None = None
    to_rulings: Link | None = None


class PageButton(View):
    label: str
    to: int | None


class Pager(View):
    label: str
    previous: PageButton
    next: PageButton


class Chip(View):
    label: str
    chosen: bool
    tap: Tap


@lru_cache(maxsize=1024)
def words(lang: Lang, key: str, /, **args: Hashable) -> str:
    return say(lang, key, **args)


def shown_cards(club: Club) -> dict[str, Design]:
    return club.cards or club.box.designs


def place_of(card: Design) -> str:
    return href(page="cards", card=card.id)


def folded(text: str) -> str:
    """Without capitals, accents, or the differences between apostrophes and between spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def cards_matching(club: Club, query: str, lang: Lang) -> list[Design]:
    """Those that have every word of the query; first the ones that have them all in the name."""
    wanted = folded(query).split()
    found = [entry for entry in _index(club, lang) if all(word in entry[1] for word in wanted)]
    found.sort(key=lambda entry: not all(word in entry[0] for word in wanted))
    return [card for _, _, card in found]


@lru_cache(maxsize=2)
def _index(club: Club, lang: Lang) -> list[tuple[str, str, Design]]:
    def searched(card: Design) -> str:
        parts = (card.name.it, card.name.en, card.printed or "", wording_of(card.abilities, lang))
        return folded(" ".join(parts))

    entries = [
        (folded(card.name[lang]), searched(card), card) for card in shown_cards(club).values()
    ]
    return sorted(entries, key=lambda entry: entry[0])


def possible_meanings(as_read: Design) -> tuple[tuple[Ability, ...], ...]:
    """Of a text that has several."""
    error = None if as_read.understood else wording_error(as_read)
    return error.meanings if isinstance(error, AmbiguousError) else ()


def newly_understood(club: Club, card: Design) -> bool:
    """Whether its text is now read as something other than what a judge once said."""
    return _is_news(club, card, club.as_read.get(card.id))


def _is_news(club: Club, card: Design, as_read: Design | None) -> bool:
    if as_read is None or not as_read.understood or as_read == card:
        return False
    return reading_of(as_read) != club.confirmations[card.id].overrules


def entry_view(club: Club, card: Design, as_read: Design | None, lang: Lang) -> CardEntry:
    """`as_read` is what its text alone gives, if a judge has said what it means."""
    wording = wording_of(card.abilities, lang)
    drawn = card_view(club, card.owned_by(Side.RED), State(club.box.setup), UNLIT, lang)
    face = CardFace(
        name=drawn.name,
        side=card.suit,
        kind=card.kind,
        kind_label=drawn.kind_label,
        art=drawn.art,
        picture=drawn.picture,
        text=card.printed or wording,
        flavour=drawn.flavour,
        stats=drawn.stats,
        marks=[],
    )
    source = "understood" if as_read is None else "decided" if card.understood else "confirmed"
    meant = confirmed_terms(card, lang) or wording or words(lang, "list-no-effect")
    is_meant = card.printed and (card.understood or card.abilities)
    error = None if card.understood else wording_error(card)
    meanings = error.meanings if isinstance(error, AmbiguousError) else ()
    news = None
    if as_read and as_read.understood and as_read != card:
        key = "gallery-news" if _is_news(club, card, as_read) else "gallery-overruled"
        reading = wording_of(as_read.abilities, lang) or words(lang, "list-no-effect")
        news = Remark(words(lang, key), reading)
    return CardEntry(
        id=card.id,
        face=face,
        meaning=Remark(words(lang, f"gallery-{source}"), meant) if is_meant else None,
        fault=_fault(error, lang) if error else None,
        is_decided=as_read is not None,
        marked=_marked(card.printed or "", error) if error else [],
        meanings=[wording_of(each, lang) for each in meanings],
        news=news,
    )


def _fault(error: WordingError, lang: Lang) -> Remark:
    if isinstance(error, AmbiguousError):
        return Remark(words(lang, "gallery-ambiguous"), words(lang, "gallery-could-mean"))
    return Remark(words(lang, "gallery-unfollowed"), error.say(lang))


def _marked(printed: str, error: WordingError) -> list[str]:
    """The reader saw the text without its markup, so the words are found by counting them."""
    if not (error.excerpt and (stopping := error.excerpt.words)):
        return []
    earlier = error.excerpt.text.count(stopping, 0, error.excerpt.start)
    *before, after = printed.split(stopping, earlier + 1)
    return [stopping.join(before), stopping, after] if len(before) > earlier else []


def page_count(cards: int) -> int:
    return max(1, -(-cards // PER_PAGE))


def paged(cards: list[Design], page: int, lang: Lang) -> tuple[list[Design], Pager | None]:
    """One page of the cards, and what the buttons that turn it need."""
    count = page_count(len(cards))
    page = max(1, min(page, count))
    pager = Pager(
        label=words(lang, "gallery-page", page=page, count=count),
        previous=PageButton(words(lang, "gallery-previous"), page - 1 or None),
        next=PageButton(words(lang, "gallery-next"), page + 1 if page < count else None),
    )
    return cards[(page - 1) * PER_PAGE : page * PER_PAGE], pager if count > 1 else None
