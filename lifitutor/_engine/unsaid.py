"""Rulings that go without saying in a game, and are given only to someone who asks why."""

from collections.abc import Collection

from lifitutor._engine.log import Grounds, name_of
from lifitutor._game.abilities import EACH_OWN_TURN, Timing
from lifitutor._game.cards import Card
from lifitutor._game.events import Event, assumed, printed, written
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort, Perform

_ONLY_ANNULLED = (DeedSort.SQUARE, DeedSort.THROW)


def idle(state: State, card: Card) -> Grounds:
    """Why a card in play has not fired."""
    if not state.has_in_play(card):
        return ()
    if EACH_OWN_TURN in card.timings and card.owner is not state.turn:
        return (written("36b", "why-not-own-turn", card=card, side=card.owner, active=state.turn),)
    if Timing.IF_DESTROYED in card.timings:
        return (printed("why-not-destroyed", card=card),)
    return ()


def no_annul(answer: Deed, answered: Deed) -> Grounds:
    """Nothing but an annul stops a square or a throw."""
    if answer.card is None or answer.card.annuls or answered.sort not in _ONLY_ANNULLED:
        return ()
    return (written("14b", "why-no-annul", source=answer.card, what=name_of(answered)),)


def annul_elsewhere(annulment: Event, spared: Deed) -> Grounds:
    source, what = annulment.args["source"], annulment.args["what"]
    return (printed("why-annul-elsewhere", source=source, what=what, spared=name_of(spared)),)


def short_anyway(shortage: Event) -> Grounds:
    """Too few to sacrifice, whether or not the card whose power it is could be one of them."""
    told = shortage.args
    is_one = told["source"] in shortage.state.mercenaries(told["side"])
    if is_one and told["held"] + 1 < told["count"]:
        return (written("17c", "why-short-anyway", card=told["source"]),)
    return ()


def taken_for_granted(event: Event, known: Collection[Card]) -> Grounds:
    """What a reader has to know for this event to make sense, having heard of those cards."""
    state, told = event.state, event.args
    if event.key == "pile-drawn" and isinstance(task := next(iter(state.agenda), None), Perform):
        source = task.deed.card
        return (printed("why-card-draws", source=source),) if source and source not in known else ()
    if event.key == "move-made":
        side, board = told["card"].owner, state.setup.board
        if (board.lead(side, told["square"], told["origin"]) or 0) < 0:
            first = board.first_square(side)
            return (assumed("board", "why-backwards", card=told["card"], side=side, first=first),)
    return ()
