"""A card away from the table: its face, how its text was understood, and finding it."""

import unicodedata
from collections.abc import Hashable
from functools import lru_cache

from lifitutor._app.common.text import Json, href
from lifitutor._app.table.cards import card_view, wording_of
from lifitutor._app.table.spotlight import UNLIT
from lifitutor._club.model import Club
from lifitutor._game.cards import Design
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._words import Lang, Message, say

PER_PAGE = 12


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


def entry_view(club: Club, card: Design, fault: Message | None, lang: Lang) -> Json:
    drawn = card_view(club, card.owned_by(Side.RED), State(club.box.setup), UNLIT, lang)
    face = {key: drawn[key] for key in ("name", "kind", "kind_label", "art", "flavour", "stats")}
    wording = wording_of(card.abilities, lang)
    label = "understood" if card.understood else "confirmed"
    return {
        "id": card.id,
        "face": face | {"side": card.suit.value, "text": card.printed or wording, "marks": []},
        "meaning": {"label": words(lang, f"gallery-{label}"), "text": wording}
        if card.printed and wording
        else None,
        "fault": None
        if card.understood
        else {"label": words(lang, "gallery-unfollowed"), "text": fault and fault.say(lang)},
    }


def page_count(cards: int) -> int:
    return max(1, -(-cards // PER_PAGE))


def paged(cards: list[Design], page: int, lang: Lang) -> tuple[list[Design], Json | None]:
    """One page of the cards, and what the buttons that turn it need."""
    count = page_count(len(cards))
    page = max(1, min(page, count))
    pager = {
        "label": words(lang, "gallery-page", page=page, count=count),
        "previous": {"label": words(lang, "gallery-previous"), "to": page > 1 and page - 1},
        "next": {"label": words(lang, "gallery-next"), "to": page < count and page + 1},
    }
    return cards[(page - 1) * PER_PAGE : page * PER_PAGE], pager if count > 1 else None


def pick(label: str, chosen: bool, **tap: object) -> Json:
    return {"label": label, "chosen": chosen, "tap": tap}
