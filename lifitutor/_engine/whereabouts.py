"""Why a card cannot be used from where it is (rules 5 and 20)."""

from lifitutor._engine.log import Objection, refuse
from lifitutor._game.abilities import Timing
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, written
from lifitutor._game.sides import Side
from lifitutor._game.state import State


def not_in_hand(state: State, side: Side, card: Card) -> Objection | None:
    if card in state.army(side).hand:
        return None
    return _in_grave(state, side, card) or refuse(
        assumed("piles", "card-not-in-hand", side=side, card=card)
    )


def not_on_board(state: State, side: Side, card: Card) -> Objection | None:
    if card.owner is not side:
        return refuse(assumed("piles", "card-not-yours", side=side, card=card))
    if state.square_of(card) is None:
        return refuse(assumed("piles", "card-not-on-board", card=card))
    return None


def power_out_of_reach(state: State, side: Side, card: Card) -> Objection | None:
    if not (off_board := not_on_board(state, side, card)):
        return None
    if card not in state.army(side).hand:
        return _in_grave(state, side, card) or off_board
    if card.abilities_timed(Timing.IF_DESTROYED):
        return refuse(written("20a", "card-destroyed-from-hand", card=card))
    return refuse(assumed("powers", "card-power-from-hand", card=card))


def _in_grave(state: State, side: Side, card: Card) -> Objection | None:
    army = state.army(side)
    if card in army.discarded:
        return refuse(written("5a", "card-was-discarded", card=card))
    if card in army.grave:
        return refuse(
            assumed("piles", "card-in-grave", card=card),
            written("5a", "card-in-grave-even-discarded", card=card),
        )
    return None
