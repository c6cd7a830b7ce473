"""What one player has off the board."""

from collections.abc import Sequence

from lifitutor._app.common.text import name_of, ui
from lifitutor._app.common.views import View
from lifitutor._app.table.cards import card_key
from lifitutor._app.table.marks import player_effects
from lifitutor._app.table.spotlight import Lightable, Spotlight
from lifitutor._engine.winning import towers_held
from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.lifi import KEPT_FACES, Face
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import AskCards
from lifitutor._play.sight import is_face_down
from lifitutor._words import Lang, say


class LifoView(Lightable):
    face: Face
    name: str
    count: int
    label: str
    kicker: str
    help: str
    caveat: str


class HandView(View):
    id: Suit
    name: str
    label: str
    cards: list[str]
    backs: int


class PileView(Lightable):
    sort: str
    suit: Suit
    name: str
    short: str
    label: str
    text: str
    cards: list[str]
    backs: int


class LastingView(View):
    card: str
    chips: int | None


class EffectsView(View):
    title: str
    lines: list[str]


class Score(View):
    """How near this player is to one of the club's ways to win."""

    symbol: str
    count: int
    goal: int
    label: str


class ArmyView(View):
    side: Side
    name: str
    turn: str | None
    skips: str | None
    effects: EffectsView | None
    lifi: list[LifoView]
    hands: list[HandView]
    lasting: list[LastingView]
    piles: list[PileView]
    scores: Sequence[Score] = ()


def army_view(side: Side, state: State, spotlight: Spotlight, lang: Lang) -> ArmyView:
    army, effects = state.army(side), player_effects(side, state, lang)
    skips = army.turns_to_skip + army.turns_lost
    return ArmyView(
        side=side,
        name=name_of(side, lang),
        turn=ui(lang, "to_play") if state.turn is side and not state.over else None,
        skips=ui(lang, "skips", count=skips) if skips else None,
        effects=EffectsView(say(lang, "shown-effects", side=side), effects) if effects else None,
        lifi=[
            spotlight.on(lifo_view(face, army.lifi.count(face), lang), concerned)
            for face in Face
            for concerned in [(side, face) in spotlight.lifi]
            if face in KEPT_FACES or concerned
        ],
        hands=[_hand(suit, of_suit(army.hand, suit), lang) for suit in Suit],
        lasting=[
            LastingView(card_key(placed.card), placed.chips)
            for placed in state.lasting
            if placed.card.owner is side
        ],
        piles=_piles(side, state, spotlight, lang),
        scores=_scores(side, state, lang),
    )


def _scores(side: Side, state: State, lang: Lang) -> list[Score]:
    if (victory := state.setup.game.victory) is None:
        return []
    ways = (
        ("arrive", "banner", state.army(side).arrived, victory.arrive),
        ("towers", "tower", len(towers_held(state, side)), victory.towers),
        ("fallen", "skull", state.army(side.other).fallen, victory.fallen),
    )
    return [
        Score(symbol, count, goal, ui(lang, "score", side=side, way=way, count=count, goal=goal))
        for way, symbol, count, goal in ways
        if goal
    ]


def lifo_view(face: Face, count: int, lang: Lang) -> LifoView:
    name, help = name_of(face, lang), ui(lang, f"face-{face}")
    label = name if count == 1 else f"{name}: {count}"
    return LifoView(face, name, count, label, ui(lang, "lifo"), help, ui(lang, "dice_made_up"))


def _hand(suit: Suit, cards: tuple[Card, ...], lang: Lang) -> HandView:
    label = ui(lang, "hand", suit=suit, count=len(cards))
    return HandView(suit, name_of(suit, lang), label, *_faces_and_backs(cards))


def _faces_and_backs(cards: tuple[Card, ...]) -> tuple[list[str], int]:
    shown = [card_key(card) for card in cards if not is_face_down(card)]
    return shown, len(cards) - len(shown)


def _order_is_shown(state: State, deck: tuple[Card, ...]) -> bool:
    """A search shows a player the cards, but not where they lie."""
    searching = isinstance(state.question, AskCards) and state.question.topic == "search"
    return not (searching or any(map(is_face_down, deck)))


def _piles(side: Side, state: State, spotlight: Spotlight, lang: Lang) -> list[PileView]:
    army = state.army(side)

    def pile(sort: str, suit: Suit, cards: tuple[Card, ...]) -> PileView:
        name, short = ui(lang, f"pile-{sort}", suit=suit, side=side), ui(lang, f"pile-{sort}-short")
        size = ui(lang, "pile_size", count=len(cards))
        concerned = (side, sort) in spotlight.piles or not spotlight.cards.isdisjoint(cards)
        in_order = sort == "deck" and len(cards) > 1 and _order_is_shown(state, cards)
        text = ui(lang, "top_first", size=size) if in_order else size
        view = PileView(sort, suit, name, short, f"{name}: {size}", text, *_faces_and_backs(cards))
        return spotlight.on(view, concerned)

    return [
        *(pile("deck", suit, of_suit(army.deck, suit)) for suit in Suit),
        *(pile("grave", suit, of_suit(army.grave, suit)) for suit in Suit),
        *([pile("removed", Suit.PROPHECY, army.removed)] if army.removed else []),
    ]
