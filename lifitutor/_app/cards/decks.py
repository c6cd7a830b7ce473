"""The deck check: two lists for each player, and the engine's rulings on them."""

from itertools import product
from typing import ClassVar
from urllib.parse import urlencode

from msgspec import field

from lifitutor._app.cards.deck_entries import correction
from lifitutor._app.cards.deck_lists import (
    LONGEST_LIST,
    DeckList,
    Numbers,
    corrected,
    read_deck,
    with_numbers_as,
)
from lifitutor._app.cards.deck_results import DeckResult, deck_label, result_of
from lifitutor._app.cards.entries import Chip, cards_matching, words
from lifitutor._app.common.address import Address, choice_in
from lifitutor._app.common.screen import BadAddressError, Screen
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import href, name_of
from lifitutor._app.common.views import ScreenView, View
from lifitutor._club.model import Club
from lifitutor._files.errors import quoted
from lifitutor._game.abilities import Suit
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._words import ExplainedError, Lang, say

_KEYS = tuple(f"{side}-{suit}" for side, suit in product(Side, Suit))
_LONGEST_KEPT = LONGEST_LIST + 1  # so that a list that was cut short is refused
_LONGEST_ADDRESS = 6_000
_MOST_UNKNOWN = 8


class ShowSide(Tap, tag="side"):
    side: Side


class UseOwnDecks(Tap, tag="own"): ...


class ClearDecks(Tap, tag="clear"): ...


class EditDeck(Tap, tag="edit"):
    """Gives the whole `text`, or a card to `add`, or the `right` name for a `wrong` one, or says
    what the list's bare `numbers` are."""

    key: str
    lang: Lang
    text: str | None = None
    add: str | None = None
    wrong: str | None = None
    right: str | None = None
    numbers: Numbers | None = None


class UnknownName(View):
    text: str
    wrong: str
    right: str | None
    label: str | None


class DeckListView(View):
    key: str
    label: str
    value: str
    longest: int
    placeholder: str
    choose: str
    add: str
    names: list[str]
    unknown: list[UnknownName]
    more_unknown: str | None


class DecksView(ScreenView):
    heading: str
    intro: str
    origin: str | None
    sides: list[Chip]
    own: str | None
    clear: str | None
    lists: list[DeckListView]
    results: list[DeckResult]


class Decks(Screen, frozen=True):
    """`lists` holds the typed text of each deck. With `own`, the club's decks stand in for it."""

    name: ClassVar[str] = "decks"

    lists: dict[str, str] = field(default_factory=dict)
    side: Side = Side.RED
    own: bool = False

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        screen = cls({key: address[key][:_LONGEST_KEPT] for key in _KEYS if key in address})
        try:
            side = choice_in(address, "side", tuple(Side), Side.RED)
        except ExplainedError as error:
            raise BadAddressError(error, screen) from error
        return replace(screen, side=side, own="own" in address and _has_own_decks(club))

    def address(self) -> dict[str, str | int]:
        address: dict[str, str | int] = {"page": self.name, "side": self.side.value}
        if self.own:
            return address | {"own": 1}
        typed = {key: text for key, text in self.lists.items() if text}
        return {**address, **typed} if len(urlencode(typed)) <= _LONGEST_ADDRESS else address

    @property
    def place(self) -> str:
        return href(page=self.name)

    def tapped(self, club: Club, tap: ShowSide | UseOwnDecks | ClearDecks | EditDeck) -> Screen:
        match tap:
            case ShowSide(side):
                return replace(self, side=side)
            case UseOwnDecks() if _has_own_decks(club):
                return replace(self, own=True)
            case ClearDecks():
                return Decks()
            case EditDeck(key, lang) if key in _KEYS:
                lists = self._texts(club, lang)
                text = _edited(club, lists[key], tap)[:_LONGEST_KEPT]
                return Decks(lists | {key: text}, self.side)
        return self

    def _texts(self, club: Club, lang: Lang) -> dict[str, str]:
        if not self.own:
            return dict.fromkeys(_KEYS, "") | self.lists
        box = club.box
        return {
            f"{side}-{suit}": "\n".join(
                box.designs[id].name[lang] for id in deck if box.designs[id].suit is suit
            )
            for (side, deck), suit in product(zip(Side, box.decks, strict=True), Suit)
        }

    def view(self, club: Club, lang: Lang) -> DecksView:
        texts = self._texts(club, lang)
        decks = {
            side: {suit: read_deck(club, texts[f"{side}-{suit}"], suit) for suit in Suit}
            for side in Side
        }
        sides = (self.side, self.side.other)
        results = [found for side in sides if (found := result_of(club, side, decks, lang))]
        own = "decks-own" if "decks" in club.supplied else "decks-starter"
        return DecksView(
            heading=self.title(lang),
            intro=words(lang, "decks-intro"),
            origin=None if club.cards else words(lang, "gallery-made-up"),
            sides=[Chip(name_of(side, lang), side is self.side, ShowSide(side)) for side in Side],
            own=words(lang, own) if _has_own_decks(club) else None,
            clear=words(lang, "decks-clear") if any(texts.values()) else None,
            lists=[
                _list_view(
                    club, self.side, suit, texts[f"{self.side}-{suit}"], decks[self.side], lang
                )
                for suit in Suit
            ],
            results=results,
            announcement=" ".join(result.spoken for result in results),
        )


def _has_own_decks(club: Club) -> bool:
    """A club with cards but no decks is lent one of each card, which is not its own choice."""
    return "decks" in club.supplied or not club.cards


def _edited(club: Club, text: str, tap: EditDeck) -> str:
    match tap:
        case EditDeck(text=str(typed)):
            return typed
        case EditDeck(add=str(name)):
            return f"{text.rstrip()}\n{name}".lstrip()
        case EditDeck(wrong=str(wrong), right=str(right)):
            return corrected(club, text, wrong, right[: LONGEST_LIST // 100])
        case EditDeck(numbers=numbers) if numbers:
            return with_numbers_as(club, text, numbers)
    return text


def _list_view(
    club: Club, side: Side, suit: Suit, text: str, decks: dict[Suit, DeckList], lang: Lang
) -> DeckListView:
    def unknown(written: str) -> UnknownName:
        name, near = correction(club, written)
        return UnknownName(
            text=say(lang, "decks-unknown", name=quoted(name)),
            wrong=name,
            right=near.name[lang] if near else None,
            label=say(lang, "decks-suggestion", card=near) if near else None,
        )

    more = len(decks[suit].unknown[_MOST_UNKNOWN:])
    return DeckListView(
        key=f"{side}-{suit}",
        label=deck_label(suit, decks, lang),
        value=text,
        longest=2 * _LONGEST_KEPT,  # a browser counts some characters twice
        placeholder=words(lang, "decks-placeholder"),
        choose=words(lang, f"decks-choose-{suit}"),
        add=words(lang, "decks-add"),
        names=[card.name[lang] for card in cards_matching(club, "", lang) if card.suit is suit],
        unknown=[unknown(piece.written) for piece in decks[suit].unknown[:_MOST_UNKNOWN]],
        more_unknown=words(lang, "decks-more-unknown", count=more) if more else None,
    )
