"""Which things on the table an event or an attempt is about."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from lifitutor._app.common.views import View
from lifitutor._game.cards import Card
from lifitutor._game.events import Event
from lifitutor._game.lifi import Face
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor.actions import Action, EndTurn, Mix, Move, Play, RollDice, Summon, Throw, UseLifo


class Lightable(View, kw_only=True):
    lit: bool = False
    refused: bool = False


_Shown = TypeVar("_Shown", bound=Lightable)


class Spotlight(Struct, frozen=True):
    """What glows; or, if `refused`, what is crossed out in red."""

    cards: frozenset[Card] = frozenset()
    squares: frozenset[int] = frozenset()
    lifi: frozenset[tuple[Side, Face]] = frozenset()
    faces: frozenset[Face] = frozenset()  # of the throw
    piles: frozenset[tuple[Side, str]] = frozenset()
    # What is being tried, and is not on the table yet.
    dice: tuple[int, ...] = ()
    throw: tuple[Face, ...] = ()
    coins: tuple[tuple[Side, int], ...] = ()  # who has just tossed each for a card; 1 for heads
    refused: bool = False
    ghost: tuple[Card, int] | None = None  # a card, and the square that it could not go to

    def on(self, thing: _Shown, concerned: bool) -> _Shown:
        return replace(thing, lit=not self.refused, refused=self.refused) if concerned else thing

    @property
    def refuses_nothing_visible(self) -> bool:
        return self.refused and not (self.cards or self.squares or self.lifi or self.piles)


UNLIT = Spotlight()


def spotlight_on(
    events: Iterable[Event], before: State | None = None, *, refused: bool = False
) -> Spotlight:
    """What the events name, and the lifi that they added or took away since `before`."""
    events = tuple(events)
    named = [pair for event in events for pair in _named(event.args)]
    rolls = [event.args["dice"] for event in events if event.key == "branch-rolled"]
    tosses = [event.args for event in events if event.key == "branch-tossed"]
    return Spotlight(
        dice=rolls[-1] if rolls else (),
        coins=tuple((toss["side"], toss["heads"]) for toss in tosses),
        cards=frozenset(thing for _, thing in named if isinstance(thing, Card)),
        squares=frozenset(thing for name, thing in named if name in ("square", "origin")),
        faces=frozenset(thing for _, thing in named if isinstance(thing, Face)),
        lifi=_changed_lifi(before, events[-1].state) if before and events else frozenset(),
        refused=refused,
    )


def spotlight_on_attempt(action: Action, state: State | None = None) -> Spotlight:
    """What a player is about to use, and on what. A turn's end is about the hand in `state`."""
    if state and isinstance(action, EndTurn):
        return Spotlight(cards=frozenset(state.army(action.by).hand))
    named = list(_named(asdict(action)))
    mixed = action.piles.removesuffix("s") if isinstance(action, Mix) else None
    return Spotlight(
        cards=frozenset(thing for _, thing in named if isinstance(thing, Card)),
        squares=frozenset(thing for name, thing in named if name == "square"),
        lifi=frozenset([(action.by, action.face)] if isinstance(action, UseLifo) else []),
        piles=frozenset([(action.by, mixed)] if mixed else []),
        dice=action.dice if isinstance(action, Move | RollDice) else (),
        throw=action.faces if isinstance(action, Throw) else (),
    )


def spotlight_on_refusal(action: Action, event: Event) -> Spotlight:
    tried = spotlight_on_attempt(action)
    squares = tried.squares | spotlight_on([event]).squares
    ghost = None
    if isinstance(action, Summon | Play | Move):
        square = event.args.get("square") if isinstance(action, Move) else action.square
        if square is None and isinstance(action, Summon):
            square = event.state.setup.board.first_square(action.by)
        if square is not None and square != event.state.square_of(action.card):
            ghost = (action.card, square)
    return replace(tried, squares=squares, ghost=ghost, refused=True)


def _named(arguments: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in arguments.items():
        for thing in value if isinstance(value, tuple) else (value,):
            if thing is not None:
                yield name, thing


def _changed_lifi(before: State, after: State) -> frozenset[tuple[Side, Face]]:
    return frozenset(
        (side, face)
        for side in Side
        for face in Face
        if before.army(side).lifi.count(face) != after.army(side).lifi.count(face)
    )
