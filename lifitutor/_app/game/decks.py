"""The step of the hands and the decks."""

from typing import Literal

from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import name_of
from lifitutor._app.game.controls import Option, Options, Panel, StepView, stepper
from lifitutor._app.game.desk import Desk, Edit, Focus, words
from lifitutor._app.table.cards import facts_of
from lifitutor._files.errors import quoted
from lifitutor._files.game import LARGEST_COUNT
from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Design
from lifitutor._game.game import HAND_LIMIT
from lifitutor._game.sides import Side
from lifitutor._words import Lang


class SetHand(Tap, tag="game_hand"):
    what: Literal["opening", "limit"]
    number: int


class ShowDeck(Tap, tag="game_side"):
    side: Side


class FillDeck(Tap, tag="game_deck"):
    """With no card, all of them."""

    side: Side
    is_in: bool
    card: str | None = None


DecksTap = SetHand | ShowDeck | FillDeck


def _cards(desk: Desk) -> dict[str, Design]:
    return desk.club.cards or desk.club.box.designs


def edit(desk: Desk, tap: DecksTap) -> Edit:
    match tap:
        case SetHand("opening", number):
            return Edit({"opening_hand": number})
        case SetHand(_, number):
            return Edit({"game.hand_limit": None if number == HAND_LIMIT else number})
        case ShowDeck(side):
            return Edit(focus=Focus(side=side))
        case FillDeck(side, is_in, card):
            cards, decks = _cards(desk), dict(zip(Side, map(set, desk.club.box.decks), strict=True))
            named = {card} if card else {id for id in cards if cards[id].understood or not is_in}
            decks[side] = decks[side] | named if is_in else decks[side] - named
            names = {s.value: [c.name.it for c in cards.values() if c.id in decks[s]] for s in Side}
            return Edit({"decks": names})
    return Edit()


def view(desk: Desk, lang: Lang) -> StepView:
    setup, side, cards = desk.setup, desk.focus.side, _cards(desk).values()
    decks = dict(zip(Side, map(set, desk.club.box.decks), strict=True))
    hands = [
        stepper(lang, "opening-hand", SetHand("opening", setup.opening_hand), 0, LARGEST_COUNT),
        stepper(lang, "hand-limit", SetHand("limit", setup.game.hand_limit), 1, LARGEST_COUNT),
    ]
    sides = [
        Option(words(lang, "deck-of", side=s, count=len(decks[s])), ShowDeck(s), s is side, s)
        for s in Side
    ]
    every = [
        Option(words(lang, f"deck-{key}"), FillDeck(side, key == "all")) for key in ("all", "none")
    ]

    def option(card: Design) -> Option:
        is_in = card.id in decks[side]
        tap, facts = FillDeck(side, not is_in, card.id), facts_of(card, lang)
        return Option(card.name[lang], tap, is_in, "allowed" if is_in else None, quoted(facts))

    suits = [Options(name_of(s, lang), [option(c) for c in cards if c.suit is s]) for s in Suit]
    controls = [Options(None, sides), Options(None, every), *suits]
    texts = [words(lang, "decks-own" if desk.club.cards else "decks-starter")]
    return StepView(
        [
            Panel("hands", words(lang, "hands"), controls=[*hands], hint=words(lang, "hands-hint")),
            Panel("decks", words(lang, "step-decks"), texts, [*controls]),
        ]
    )
