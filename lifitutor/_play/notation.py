"""A game's moves as plain data. It names no card that the learner, who plays Red, has not seen."""

import zlib
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import fields

from lifitutor import actions as do
from lifitutor._game.cards import Card
from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._game.state import State
from lifitutor._play.face_down_traps import trap_backs
from lifitutor._play.sight import hidden_from
from lifitutor.actions import Action

# An action's class, and those of its fields that are not the default.
Written = tuple[str, dict[str, Any]]

_SORTS: dict[str, type[Action]] = {name: getattr(do, name) for name in do.__all__}


class StoredBeat(Struct, array_like=True):
    """`check` tells whether the same moves still lead to the same table."""

    decided: bool
    check: int
    moves: list[Written]


def written(action: Action, before: State, after: State) -> Written:
    """A card that stays secret is told by its place in Blue's hand or in a deck, or by its back."""
    backs, still_secret = trap_backs(before, RED), {*after.blue.hand, *after.blue.deck}
    still_secret.update(trap_backs(after, RED))

    def plain(value: Any) -> Any:
        if isinstance(value, tuple):
            return [plain(item) for item in value]
        if not isinstance(value, Card):
            return value
        if value in before.blue.hand and value in still_secret:
            return f"{BLUE}#{before.blue.hand.index(value)}"
        deck, unseen = before.army(value.owner).deck, hidden_from(after, RED)
        if action.by is BLUE and value in deck and (value in unseen or value in still_secret):
            return f"{value.owner}@{deck.index(value)}"
        return repr(backs.get(value, value))

    given = {
        f.name: value for f in fields(action) if (value := getattr(action, f.name)) != f.default
    }
    return type(action).__name__, {name: plain(value) for name, value in given.items()}


def read(move: Written, state: State) -> Action | None:
    """None if it is no action, or names a card that is not there."""
    cards = {repr(card): card for side in Side for card in state.cards_of(side)}
    cards |= {f"{BLUE}#{index}": card for index, card in enumerate(state.blue.hand)}
    cards |= {f"{s}@{i}": card for s in Side for i, card in enumerate(state.army(s).deck)}
    cards |= {repr(back): card for card, back in trap_backs(state, RED).items()}

    def meant(value: Any) -> Any:
        if isinstance(value, list):
            return [meant(item) for item in value]
        return cards.get(value, value) if isinstance(value, str) else value

    sort, given = move
    try:
        return msgspec.convert({name: meant(value) for name, value in given.items()}, _SORTS[sort])
    except (KeyError, msgspec.ValidationError, RecursionError):
        return None


def table_check(state: State) -> int:
    """A checksum of what the learner sees of the table. Saved games hold it: never change it."""
    placed = [(p.card.id, p.square, p.chips) for p in state.field + state.lasting]
    piles = [
        [card.id for card in pile] for pile in (state.red.hand, state.red.grave, state.blue.grave)
    ]
    traps, lifi = [p.square for p in state.traps], [state.red.lifi, state.blue.lifi]
    table = [state.turn_number, state.phase, placed, traps, piles, len(state.blue.hand), lifi]
    return zlib.crc32(msgspec.json.encode(table))
