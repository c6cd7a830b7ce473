"""What one player has off the board."""

from lifitutor._app.common.text import Json, name_of, ui
from lifitutor._app.table.cards import card_key
from lifitutor._app.table.spotlight import Spotlight
from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.lifi import KEPT_FACES, Face
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._play.sight import is_face_down
from lifitutor._words import Lang


def army_view(side: Side, state: State, spotlight: Spotlight, lang: Lang) -> Json:
    army = state.army(side)
    return {
        "side": side.value,
        "name": name_of(side, lang),
        "turn": ui(lang, "to_play") if state.turn is side and not state.over else None,
        "skips": ui(lang, "skips", count=army.turns_to_skip) if army.turns_to_skip else None,
        "lifi": [
            lifo_view(face, army.lifi.count(face), lang) | spotlight.on(concerned)
            for face in Face
            for concerned in [(side, face) in spotlight.lifi]
            if face in KEPT_FACES or concerned
        ],
        "hands": [_hand(suit, of_suit(army.hand, suit), lang) for suit in Suit],
        "lasting": [
            {"card": card_key(placed.card), "chips": placed.chips}
            for placed in state.lasting
            if placed.card.owner is side
        ],
        "piles": _piles(side, state, spotlight, lang),
    }


def lifo_view(face: Face, count: int, lang: Lang) -> Json:
    name = name_of(face, lang)
    return {
        "face": face.value,
        "name": name,
        "count": count,
        "label": name if count == 1 else f"{name}: {count}",
        "kicker": ui(lang, "lifo"),
        "help": ui(lang, f"face-{face}"),
        "caveat": ui(lang, "dice_made_up"),
    }


def _hand(suit: Suit, cards: tuple[Card, ...], lang: Lang) -> Json:
    return {
        "id": suit.value,
        "name": name_of(suit, lang),
        "label": ui(lang, "hand", suit=suit, count=len(cards)),
        **_contents(cards),
    }


def _contents(cards: tuple[Card, ...]) -> Json:
    shown = [card_key(card) for card in cards if not is_face_down(card)]
    return {"cards": shown, "backs": len(cards) - len(shown)}


def _piles(side: Side, state: State, spotlight: Spotlight, lang: Lang) -> list[Json]:
    army = state.army(side)

    def pile(sort: str, suit: Suit, cards: tuple[Card, ...]) -> Json:
        name = ui(lang, f"pile-{sort}", suit=suit, side=side)
        size = ui(lang, "pile_size", count=len(cards))
        concerned = (side, sort) in spotlight.piles or not spotlight.cards.isdisjoint(cards)
        in_order = sort == "deck" and len(cards) > 1 and not is_face_down(cards[0])
        return {
            "sort": sort,
            "suit": suit.value,
            "name": name,
            "short": ui(lang, f"pile-{sort}-short"),
            "label": f"{name}: {size}",
            "text": ui(lang, "top_first", size=size) if in_order else size,
            **_contents(cards),
            **spotlight.on(concerned),
        }

    return [
        *(pile("deck", suit, of_suit(army.deck, suit)) for suit in Suit),
        *(pile("grave", suit, of_suit(army.grave, suit)) for suit in Suit),
        *([pile("removed", Suit.PROPHECY, army.removed)] if army.removed else []),
    ]
