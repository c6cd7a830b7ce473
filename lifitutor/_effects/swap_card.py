"""Change cards of the hand, as the Swap lifo does."""

from lifitutor._engine import hand_faces, handlers, reporting, resolving
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

SWAP_CARD = Verb(
    "swap_card", Text("cambia una carta", "swap a card"), emblem="book", rules=(39, 40)
)


def _in_a_hand(state: State, deed: Deed, effect: Effect, cards: list[Card]) -> list[Card]:
    return [card for card in cards if card in state.army(card.owner).hand]


def _hand(state: State, deed: Deed, effect: Effect) -> list[Card]:
    hand = state.army(deed.side(effect.by)).hand
    played = deed.card if deed.sort is DeedSort.PROPHECY else None
    return [card for card in hand if effect.suit in (None, card.suit) and card != played]


def _swap_those(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    drawn = []
    for old in cards:
        state, new = hand_faces.swapped(state, old)
        if new is None:
            log.cite(
                state, assumed("sending", "send-swapped-for-nothing", side=old.owner, card=old)
            )
            continue
        key = "hand-swapped-back" if new == old else "hand-swapped"
        log.note(state, OWN_WORDS, key, side=old.owner, old=old, drawn=new)
        drawn.append(new)
    return reporting.report(state, deed, drawn)


def _swap(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    assert isinstance(effect.amount, int)
    hand = _hand(state, deed, effect)
    count = min(effect.amount if deed.printed.amount else 1, len(hand))
    cards = resolving.chosen(deed, deed.chooser(effect), "swap", hand, count, count, log)
    if not cards:
        log.note(state, OWN_WORDS, "pick-nothing", source=source_of(deed))
    return _swap_those(state, deed, effect, list(cards), log)


handlers.aimed(SWAP_CARD, _swap_those, _in_a_hand, anywhere=True, picks_as="swap")
handlers.unaimed(SWAP_CARD, _swap, lambda state, deed: bool(_hand(state, deed, deed.printed)))
