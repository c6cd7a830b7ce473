"""Rules 15, 16 and 42: piles stay apart, and no deck holds a card twice."""

from collections import Counter

from lifitutor._engine.log import Log, Objection, refuse
from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Card
from lifitutor._game.clauses import Clause
from lifitutor._game.events import Ruling, reading, written
from lifitutor._game.state import State
from lifitutor.actions import Mix, Register


def mix_objection(state: State, action: Mix) -> Objection:
    clause: Clause = "15a" if action.piles == "graves" else "16a"
    return refuse(written(clause, f"pile-mix-{action.piles}", side=action.by))


def register_objection(state: State, action: Register) -> Objection | None:
    grounds = _misplaced(action)
    if doubled := _duplicates(state, action):
        grounds.append(doubled)
    return refuse(*grounds) if grounds else None


def _misplaced(action: Register) -> list[Ruling]:
    listed = dict.fromkeys(zip(action.cards, action.listed_in, strict=False))
    return [
        written("16a", f"pile-strays-{deck}", side=action.by, cards=strays)
        for deck in Suit
        if (strays := tuple(card for card, put in listed if put is deck and card.suit is not deck))
    ]


def _duplicates(state: State, action: Register) -> Ruling | None:
    if twice := tuple(card for card, count in Counter(action.cards).items() if count > 1):
        return written("42a", "pile-duplicates", side=action.by, cards=twice)
    if state.setup.readings.duplicates == "across_players" and (both := _shared(state, action)):
        other = action.by.other
        return reading(42, "duplicates", "pile-shared-refused", other=other, cards=both)
    return None


def register(state: State, action: Register, log: Log) -> State:
    state = state.with_army(action.by, registered=frozenset(card.id for card in action.cards))
    if action.listed_in:
        log.cite(state, written("16a", "pile-decks-apart", side=action.by))
    log.cite(state, written("42a", "pile-registered", side=action.by, count=len(action.cards)))
    if both := _shared(state, action):
        other = action.by.other
        log.cite(state, reading(42, "duplicates", "pile-shared-allowed", other=other, cards=both))
    return state


def _shared(state: State, action: Register) -> tuple[Card, ...]:
    other = action.by.other
    theirs = state.army(other).registered.union(card.id for card in state.cards_of(other))
    return tuple(card for card in action.cards if card.id in theirs)
