"""Deck lists as people type or paste them, and what the engine makes of them."""

import re
from functools import lru_cache

from msgspec import Struct
from rapidfuzz import fuzz, process

from lifitutor._app.cards.entries import folded, shown_cards
from lifitutor._club.model import Club
from lifitutor._engine import attempt
from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Design
from lifitutor._game.events import Outcome
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor.actions import Register

_COPIES = re.compile(r"([1-9]) ?[x×]? (.+)|(.+) [x×] ?([1-9])")
_NEAR_ENOUGH = 60


class DeckList(Struct, frozen=True):
    cards: tuple[Design, ...]
    unknown: tuple[str, ...]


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


def _card(club: Club, name: str) -> Design | None:
    return _by_exact_name(club).get(name.strip()) or _by_name(club).get(folded(name))


def names_in(club: Club, text: str) -> list[str]:
    """One to a line, or with commas, semicolons or tabs between; a name may itself hold those."""
    lines = (
        [line] if _card(club, line) else re.split("[,;\t]", line) for line in text.splitlines()
    )
    return [name.strip() for line in lines for name in line if name.strip()]


def _counted(club: Club, entry: str) -> tuple[int, str]:
    if not _card(club, entry) and (found := _COPIES.fullmatch(entry)):
        return int(found[1] or found[4]), found[2] or found[3]
    return 1, entry


def read_deck(club: Club, text: str) -> DeckList:
    cards, unknown = [], []
    for copies, name in (_counted(club, line) for line in names_in(club, text)):
        if card := _card(club, name):
            cards += [card] * copies
        else:
            unknown.append(name)
    return DeckList(tuple(cards), tuple(dict.fromkeys(unknown)))


def nearest_card(club: Club, name: str) -> Design | None:
    known = _by_name(club)
    found = process.extractOne(folded(name), list(known), scorer=fuzz.ratio)
    return known[found[0]] if found and found[1] >= _NEAR_ENOUGH else None


def corrected(club: Club, text: str, wrong: str, right: str) -> str:
    return "\n".join(
        entry.replace(wrong, right) if _counted(club, entry)[1] == wrong else entry
        for entry in names_in(club, text)
    )


def registered(
    club: Club, side: Side, decks: dict[Suit, DeckList], others: list[Design]
) -> Outcome:
    """The other player's list counts as shown already, whatever the ruling on it."""
    theirs = frozenset(card.id for card in others)
    state = State(club.box.setup).with_army(side.other, registered=theirs)
    cards = tuple(card.owned_by(side) for deck in decks.values() for card in deck.cards)
    listed_in = tuple(suit for suit, deck in decks.items() for _ in deck.cards)
    return attempt(state, Register(side, cards, listed_in))
