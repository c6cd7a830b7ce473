"""What an effect leaves for the next to speak of: "those", "that many", "if you do"."""

from collections.abc import Sequence
from typing import Any

from lifitutor._game.abilities import looks_around
from lifitutor._game.cards import Card
from lifitutor._game.memory import Memory
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, Perform, Window
from lifitutor._game.values import replace


def after(memory: Memory, cards: Sequence[Card] | None, count: int) -> Memory:
    """Once an effect has dealt with these cards, or with so many of something else."""
    if cards is None:
        return replace(memory, that_many=count, done=count > 0)
    return replace(
        memory,
        those=tuple(cards),
        rest=tuple([card for card in memory.rest if card not in cards]),
        owner=cards[0].owner if cards else memory.owner,
        that_many=len(cards),
        done=bool(cards),
    )


def report(state: State, deed: Deed, cards: Sequence[Card] | None = None, count: int = 0) -> State:
    """For a handler that dealt with other cards than it was given, or with another number."""
    if not state.is_attentive:
        return state
    index, task = _rest_of(state, deed.serial)
    if task is None or not _cares(task.deed):
        return state
    return _with(state, index, task, memory=after(task.deed.memory, cards, count))


def _cares(deed: Deed) -> bool:
    return deed.ability is not None and looks_around(deed.ability)


def remember(state: State, deed: Deed, **changes: Any) -> State:
    index, task = _rest_of(state, deed.serial)
    if task is None:
        return state
    return _with(state, index, task, memory=replace(task.deed.memory, **changes))


def add(state: State, cards: Sequence[Card]) -> State:
    """For cards drawn, discarded or sacrificed for the deed under way, perhaps in several goes."""
    index, task = _rest_of(state, None)
    if task is None or not _cares(task.deed):
        return state
    memory = task.deed.memory
    return _with(state, index, task, memory=after(memory, (*memory.those, *cards), 0))


def go_on_with(state: State, deed: Deed, **changes: Any) -> State:
    """Changes what is left of this deed."""
    index, task = _rest_of(state, deed.serial)
    return _with(state, index, task, **changes) if task else state


def under_way(state: State) -> Deed | None:
    _, task = _rest_of(state, None)
    return task.deed if task else None


def _rest_of(state: State, serial: int | None) -> tuple[int, Perform | Window | None]:
    for index, task in enumerate(state.agenda):
        if (type(task) is Perform or type(task) is Window) and serial in (None, task.deed.serial):
            return index, task
    return 0, None


def _with(state: State, index: int, task: Perform | Window, **changes: Any) -> State:
    changed = replace(task, deed=replace(task.deed, **changes))
    return replace(state, agenda=(*state.agenda[:index], changed, *state.agenda[index + 1 :]))
