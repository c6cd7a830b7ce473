"""Takes out of a player's view what pending effects and the game's notes say of hidden cards."""

from collections.abc import Iterator

from msgspec.structs import astuple

from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Card
from lifitutor._game.memory import Happening, Memory
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import (
    Aftermath,
    Announce,
    Answer,
    AskCards,
    AskSquare,
    AskTarget,
    Deed,
    Fire,
    Perform,
    Prompt,
    Task,
    Window,
)
from lifitutor._game.terms import Occasion
from lifitutor._game.values import Value, replace
from lifitutor._play.face_down_traps import exchanged
from lifitutor._words import Text


def without_traces(view: State, state: State, hidden: frozenset[Card], viewer: Side) -> State:
    """`view` is `state` with blanks in its piles. What happened in plain sight stays as it is."""
    agenda = tuple([_task(t, hidden, viewer) for t in view.agenda if not _is_secret(t, hidden)])
    pending = agenda, view.later
    announced = {part.card for part in _parts(pending) if isinstance(part, Deed)}
    named = [c for c in _parts(pending) if isinstance(c, Card) and c in hidden - announced]
    agenda, later = exchanged(pending, _stand_ins(view, state, named))
    history = [_happening(each, viewer) for each in view.so_far.history]
    marks = [m for m in view.marks if not (m.source in hidden and m.goes_with_source)]
    view = replace(view, agenda=agenda, later=later, marks=tuple(marks))
    return view.with_so_far(history=tuple(history))


def _parts(value: object) -> Iterator[object]:
    """Down to the cards, and in an order that does not depend on which they are."""
    yield value
    if isinstance(value, Value | tuple):
        for part in astuple(value) if isinstance(value, Value) else value:
            yield from _parts(part)


def _stand_ins(view: State, state: State, cards: list[Card]) -> dict[Card, Card]:
    """The first free blank of its pile, so as not to tell where in the pile it is."""
    real = set(state.cards_of(Side.RED) + state.cards_of(Side.BLUE))
    stand_ins: dict[Card, Card] = {}
    for card in dict.fromkeys(cards):
        army = view.army(card.owner)
        pile = army.hand if card in state.army(card.owner).hand else army.deck
        taken = real.union(stand_ins.values())
        stand_ins[card] = next(b for b in pile if b.suit is card.suit and b not in taken)
    return stand_ins


def _is_secret(task: object, hidden: frozenset[Card]) -> bool:
    """A hidden card that is about to fire has not shown itself yet."""
    return isinstance(task, Fire) and task.deed is None and task.card in hidden


def _task(task: Task, hidden: frozenset[Card], viewer: Side) -> Task:
    if isinstance(task, Aftermath):
        waiting = [each for each in task.waiting if not _is_secret(each, hidden)]
        return Aftermath(tuple([each for each in waiting if not isinstance(each, Happening)]))
    if isinstance(task, AskCards) and not hidden.isdisjoint(task.cards):
        task = replace(task, cards=task.cards[: task.most])  # not how many would do
    if isinstance(task, Prompt | Perform):
        task = replace(task, answers=tuple(map(_unshuffled, task.answers)))
    if isinstance(task, Prompt | Perform | Window | Announce | AskTarget | AskSquare):
        shares = tuple([_memory(each, viewer) for each in task.deed.shares])
        deed = replace(task.deed, memory=_memory(task.deed.memory, viewer), shares=shares)
        return replace(task, deed=deed)
    return task


def _memory(memory: Memory, viewer: Side) -> Memory:
    return replace(memory, seen=frozenset(each for each in memory.seen if each[0] is viewer))


def _unshuffled(answer: Answer) -> Answer:
    """Only the order of a shuffle has a 0 in it."""
    return tuple(range(len(answer))) if isinstance(answer, tuple) and 0 in answer else answer


def _happening(happening: Happening, viewer: Side) -> Happening:
    card = happening.card
    if happening.occasion is not Occasion.DRAWN or card is None or card.owner is viewer:
        return happening
    kind = Kind.PROPHECY if card.is_prophecy else Kind.NORMAL
    return replace(
        happening, card=Card(id="?drawn", name=Text("", ""), kind=kind, owner=card.owner)
    )
