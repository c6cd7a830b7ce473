"""What one player can see: everything but the opponent's hand and the two decks."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from lifitutor._engine import standing
from lifitutor._engine.instead import FROM_HAND
from lifitutor._game.abilities import Kind, Suit
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.events import Event
from lifitutor._game.sides import Side
from lifitutor._game.state import Army, State
from lifitutor._game.tasks import Aftermath, AskCards, Deed, Fire, HandLimit, Prompt, Task
from lifitutor._game.terms import Ban
from lifitutor._game.values import replace
from lifitutor._play.face_down_traps import exchanged, trap_backs
from lifitutor._play.traces import without_traces
from lifitutor._words import Message, Text

_FACE_DOWN = Text("Carta coperta", "Face-down card")


def is_face_down(card: Card) -> bool:
    return card.name is _FACE_DOWN


def hidden_from(state: State, viewer: Side) -> frozenset[Card]:
    hand = state.army(viewer.other).hand
    if state.marks and state.is_attentive:
        hand = tuple([card for card in hand if not _lies_open(state, card)])
    hidden = frozenset(state.red.deck + state.blue.deck + hand)
    return hidden - _shown(state, viewer) - _offered(state, viewer) if state.agenda else hidden


def _lies_open(state: State, card: Card) -> bool:
    return standing.forbidden(state, Ban.HIDE_HAND, card.owner, suit=card.suit) is not None


def _deeds(state: State) -> list[Deed]:
    return [deed for task in state.agenda if isinstance(deed := getattr(task, "deed", None), Deed)]


def _shown(state: State, viewer: Side) -> set[Card]:
    """What an effect under way has let this player see, and a card that is used from a hand."""
    shown = set()
    for deed in _deeds(state):
        for memory in (deed.memory, *deed.shares):
            shown |= {card for side, card in memory.seen if side is viewer}
        if deed.card and deed.card.looks_around and deed.card in state.army(deed.by).hand:
            shown.add(deed.card)
    if isinstance(asked := state.question, Prompt) and asked.topic == FROM_HAND:
        shown -= {asked.deed.card}  # it may yet be kept secret
    return shown


def _offered(state: State, viewer: Side) -> set[Card]:
    question = state.question
    return set(question.cards) if type(question) is AskCards and question.by is viewer else set()


def seen_by(state: State, viewer: Side) -> State:
    """The state with a blank in place of each hidden card. The engine can still play on it."""
    hidden = hidden_from(state, viewer)
    red, blue = (_army_seen(state, side, viewer, hidden) for side in Side)
    agenda = tuple([_without_memory(task) for task in state.agenda])
    view = replace(state, red=red, blue=blue, agenda=agenda)
    if isinstance(state.question, Prompt) or state.is_attentive:
        view = without_traces(view, state, hidden, viewer)
    return exchanged(view, trap_backs(state, viewer))


def events_seen_by(events: Sequence[Event], before: State, viewer: Side) -> tuple[Event, ...]:
    """The events of one attempt. A card is named only if it was in sight before or is now."""
    hidden_before = hidden_from(before, viewer)
    backs = trap_backs(events[-1].state, viewer) if events else {}
    seen = []
    for event in events:
        hidden = hidden_before & hidden_from(event.state, viewer)
        args = {name: _unnamed(value, hidden, backs) for name, value in event.args.items()}
        if isinstance(source := event.args.get("source"), Card):  # a card that acts shows itself
            args["source"] = backs.get(source, source)
        ground = replace(event.ruling, args=args) if event.ruling else event.ground
        if event.key == "send-shuffled":  # what went in is lost from sight
            hidden_before |= hidden_from(event.state, viewer)
        seen.append(Event(seen_by(event.state, viewer), event.key, args, ground))
    return tuple(seen)


def glimpsed(seen: Sequence[Event]) -> list[Card]:
    """The cards looked at or revealed in these events, which are already as one player saw them."""
    looks = (event for event in seen if event.key in ("send-looked", "send-revealed"))
    named = (card for event in looks for card in event.args["cards"] if isinstance(card, Card))
    return list(dict.fromkeys(named))


def _army_seen(state: State, owner: Side, viewer: Side, hidden: frozenset[Card]) -> Army:
    army, deck = state.army(owner), state.army(owner).deck
    # A search shows the cards, but not where they lie.
    if found := _offered(state, viewer).intersection(deck) - _shown(state, viewer):
        deck = (*sorted(found, key=repr), *(card for card in deck if card not in found))
    return replace(
        army,
        hand=army.hand if owner is viewer else _backs(army.hand, owner, "hand", hidden),
        deck=_backs(deck, owner, "deck", hidden),
        spent=army.spent - hidden,
        destroyed=army.destroyed - hidden,
        discarded=army.discarded - hidden,
        registered=army.registered if owner is viewer else frozenset(),
    )


def _backs(
    cards: tuple[Card, ...], owner: Side, pile: str, hidden: frozenset[Card]
) -> tuple[Card, ...]:
    by_suit = of_suit(cards, Suit.MERCENARY), of_suit(cards, Suit.PROPHECY)
    blanks = _blanks(owner, pile, *map(len, by_suit))
    if hidden.issuperset(cards):
        return blanks
    pairs = zip(by_suit[0] + by_suit[1], blanks, strict=True)
    return tuple([blank if card in hidden else card for card, blank in pairs])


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
