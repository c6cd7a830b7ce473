"""Drawing cards, and the empty deck (rule 30)."""

from lifitutor._engine import occasions, reporting, revival, standing
from lifitutor._engine.discarding import tell_excess
from lifitutor._engine.log import Log, Objection, refuse
from lifitutor._game.abilities import MERCENARIES, PROPHECIES, Suit
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import AskFromGrave, Draw
from lifitutor._game.terms import Ban, Occasion
from lifitutor.actions import ChooseTarget


def buried_mercenaries(state: State, side: Side) -> tuple[Card, ...]:
    return of_suit(state.army(side).grave, MERCENARIES)


def drawable(state: State, side: Side, suit: Suit) -> int:
    if state.is_attentive and standing.forbidden(state, Ban.DRAW, side, suit=suit):
        return 0
    count = len(of_suit(state.army(side).deck, suit))
    if suit is MERCENARIES and state.setup.readings.empty_deck == "free_recovery":
        count += len(buried_mercenaries(state, side))
    return count


def draw(state: State, task: Draw, log: Log) -> State:
    side, army = task.by, state.army(task.by)
    if state.is_attentive and (ban := standing.forbidden(state, Ban.DRAW, side, suit=task.suit)):
        log.cite(state, ban)
        return state
    drawn = of_suit(army.deck, task.suit)[: task.count]
    if drawn:
        deck = tuple([card for card in army.deck if card not in drawn])
        state = state.with_army(side, hand=army.hand + drawn, deck=deck)
        log.note(state, task.ground, "pile-drawn", side=side, drawn=drawn)
        tell_excess(state, side, task.suit, log)
        if state.is_attentive:
            state = reporting.add(state, drawn)
            for card in drawn:
                state = occasions.happened(state, Occasion.DRAWN, card)
    if len(drawn) == task.count:
        return state
    if task.suit is PROPHECIES:
        log.cite(state, assumed("no_reshuffle", "pile-no-prophecies", side=side))
        return state
    log.cite(state, written("30a", "pile-no-mercenaries", side=side))
    if not (buried := buried_mercenaries(state, side)):
        return state
    if state.setup.readings.empty_deck == "effects_only":
        log.cite(state, reading(30, "empty_deck", "pile-no-free-recovery", side=side))
        return state
    if ban := standing.forbidden(state, Ban.REVIVE, side):
        log.cite(state, ban)
        return state
    return state.push(*[AskFromGrave(side)] * min(task.count - len(drawn), len(buried)))


def from_grave_objection(state: State, action: ChooseTarget) -> Objection | None:
    buried = buried_mercenaries(state, action.by)
    if len(action.cards) != 1 or action.cards[0] not in buried:
        key = "pile-pick-from-grave"
        return refuse(reading(30, "empty_deck", key, side=action.by, options=buried))
    return None


def take_from_grave(state: State, action: ChooseTarget, log: Log) -> State:
    card = action.cards[0]
    ruling = reading(30, "empty_deck", "pile-free-recovery", side=action.by, card=card)
    return revival.to_hand(state.pop(), card, ruling, log)
