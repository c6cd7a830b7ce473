"""What one player can see: everything but the opponent's hand and the two decks."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from lifitutor._game.abilities import Kind, Suit
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.events import Event
from lifitutor._game.sides import Side
from lifitutor._game.state import Army, State
from lifitutor._game.tasks import Aftermath, Fire, HandLimit, Task
from lifitutor._game.values import replace
from lifitutor._play.face_down_traps import exchanged, trap_backs
from lifitutor._words import Message, Text

_FACE_DOWN = Text("Carta coperta", "Face-down card")


def is_face_down(card: Card) -> bool:
    return card.name is _FACE_DOWN


def hidden_from(state: State, viewer: Side) -> frozenset[Card]:
    return frozenset(state.red.deck + state.blue.deck + state.army(viewer.other).hand)


def seen_by(state: State, viewer: Side) -> State:
    """The state with a blank in place of each hidden card. The engine can still play on it."""
    hidden = hidden_from(state, viewer)
    red, blue = (_army_seen(state.army(side), side, viewer, hidden) for side in Side)
    agenda = tuple([_without_memory(task) for task in state.agenda])
    return exchanged(replace(state, red=red, blue=blue, agenda=agenda), trap_backs(state, viewer))


def events_seen_by(events: Sequence[Event], before: State, viewer: Side) -> tuple[Event, ...]:
    """The events of one attempt. A card is named only if it was in sight before or is now."""
    hidden_before = hidden_from(before, viewer)
    backs = trap_backs(events[-1].state, viewer) if events else {}
    seen = []
    for event in events:
        hidden = hidden_before & hidden_from(event.state, viewer)
        args = {name: _unnamed(value, hidden, backs) for name, value in event.args.items()}
        ground = replace(event.ruling, args=args) if event.ruling else event.ground
        seen.append(Event(seen_by(event.state, viewer), event.key, args, ground))
    return tuple(seen)


def _army_seen(army: Army, owner: Side, viewer: Side, hidden: frozenset[Card]) -> Army:
    return replace(
        army,
        hand=army.hand if owner is viewer else _backs(army.hand, owner, "hand"),
        deck=_backs(army.deck, owner, "deck"),
        spent=army.spent - hidden,
        destroyed=army.destroyed - hidden,
        discarded=army.discarded - hidden,
        registered=army.registered if owner is viewer else frozenset(),
    )


def _backs(cards: tuple[Card, ...], owner: Side, pile: str) -> tuple[Card, ...]:
    prophecies = len(of_suit(cards, Suit.PROPHECY))
    return _blanks(owner, pile, len(cards) - prophecies, prophecies)


@cache
def _blanks(owner: Side, pile: str, mercenaries: int, prophecies: int) -> tuple[Card, ...]:
    return tuple(
        Card(id=f"?{pile}.{kind}.{index}", name=_FACE_DOWN, kind=kind, owner=owner)
        for kind, count in ((Kind.NORMAL, mercenaries), (Kind.PROPHECY, prophecies))
        for index in range(count)
    )


def _without_memory(task: Task) -> Task:
    """The engine tells a loop by remembering earlier situations, hands and decks included."""
    if isinstance(task, HandLimit):
        return HandLimit()
    if isinstance(task, Aftermath):
        waiting = [replace(t, lineage=None) if isinstance(t, Fire) else t for t in task.waiting]
        return Aftermath(tuple(waiting))
    return replace(task, lineage=None) if isinstance(task, Fire) else task


def _unnamed(value: Any, hidden: frozenset[Card], backs: dict[Card, Card]) -> Any:
    if isinstance(value, Card) and value in hidden:
        return _so_many(value.suit, 1)
    if isinstance(value, Message):
        args = {name: _unnamed(each, hidden, backs) for name, each in value.args.items()}
        return Message(value.key, args)
    if isinstance(value, tuple):
        unseen = [item for item in value if isinstance(item, Card) and item in hidden]
        counted = [_so_many(suit, len(of_suit(unseen, suit))) for suit in Suit]
        shown = [_unnamed(item, hidden, backs) for item in value if item not in unseen]
        return (*shown, *(each for each in counted if each.args["count"]))
    return backs.get(value, value) if isinstance(value, Card) else value


def _so_many(suit: Suit, count: int) -> Message:
    return Message(f"practice-unseen-{suit}", {"count": count})
