"""The public functions that take an action, whose parts may be plain words, as in a scenario.

The engine tells sides and faces by identity, so nothing else may reach it.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import partial
from operator import index
from typing import Any, TypeVar

from msgspec.structs import asdict, fields

from lifitutor._engine import straight_on
from lifitutor._files.errors import hint, quoted
from lifitutor._files.game_set import starter_designs
from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Card
from lifitutor._game.events import Outcome
from lifitutor._game.lifi import Face
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._scenario import narration
from lifitutor._words import ExplainedError, Lang
from lifitutor.actions import Action, Activate, ChooseTarget, Register

_Word = TypeVar("_Word", bound=StrEnum)
_OF_ANYONE = ("targets", "target", "against")  # the other cards are the player's own, if theirs
_LISTS = ("faces", "targets", "pay", "dice", "cards", "listed_in", "suits", "order")


class _Piles(StrEnum):
    GRAVES = "graves"
    DECKS = "decks"


def attempt(state: State, action: Action) -> Outcome:
    """What comes of any action, legal or not. The given state is left as it was."""
    return straight_on.attempt(state, _understood(action, state))


def legal_actions(state: State, by: Side | str | None = None) -> list[Action]:
    """The actions that would be neither refused nor burned, for one player or for both.

    Targets, squares and payments are left out, to be asked for next. A throw, a roll or a reroll
    is listed once, with a sample result for the caller to replace.
    """
    return straight_on.legal_actions(state, None if by is None else _word(Side, "by", by))


def describe(action: Action, state: State, lang: Lang) -> str:
    """What is being attempted, such as "Red plays Bolt on Ogre"."""
    return narration.describe(_understood(action, state), state, lang)


def _understood(action: Action, state: State) -> Action:
    if not isinstance(state, State):
        raise ExplainedError("python-not-a-state", given=quoted(repr(state)))
    if not isinstance(action, Action) or type(action) in (Action, Activate):
        raise ExplainedError("python-not-an-action", given=quoted(repr(action)))
    parts: dict[str, Any] = {}
    for part, value in asdict(action).items():
        read = _reader(action, state, part)
        if value is None and _is_optional(action, part):
            parts[part] = None
        elif part in _LISTS:
            is_many = isinstance(value, Iterable) and not isinstance(value, str)
            parts[part] = tuple(map(read, value if is_many else [value]))
        else:
            parts[part] = read(value)
    return type(action)(**parts)


def _is_optional(action: Action, part: str) -> bool:
    return part == "winner" or any(f.name == part and f.default is None for f in fields(action))


def _reader(action: Action, state: State, part: str) -> Callable[[Any], object]:
    """Of that part, or of each of its items."""
    match part:
        case "by" | "winner":
            return partial(_word, Side, part)
        case "face" | "faces" | "result":
            return partial(_word, Face, part)
        case "suits" | "listed_in":
            return partial(_word, Suit, part)
        case "piles":
            return lambda value: _word(_Piles, part, value).value
        case "square" | "dice" | "order" | "ability":
            return partial(_number, part)
        case "hidden" | "won" | "stay":
            return partial(_yes_or_no, part)
        case "option":
            return lambda value: str(value if isinstance(value, str) else _number(part, value))
    card = partial(_card, action, state, part)
    if part == "against":
        return lambda value: card(value) if isinstance(value, str | Card) else _number(part, value)
    return card


def _word(words: type[_Word], part: str, value: object) -> _Word:
    if isinstance(value, str) and value in tuple(words):
        return words(value)
    told = {"part": part, "given": quoted(repr(value)), "words": ", ".join(words)}
    raise ExplainedError("python-not-among", **told)


def _number(part: str, value: Any) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise ExplainedError("python-not-a-number", part=part, given=quoted(repr(value)))
    return index(value)


def _yes_or_no(part: str, value: object) -> bool:
    if value not in (True, False):
        told = {"part": part, "given": quoted(repr(value)), "words": "True, False"}
        raise ExplainedError("python-not-among", **told)
    return bool(value)


def _card(action: Action, state: State, part: str, name: object) -> Card:
    """`red.` or `blue.` before an id names the owner."""
    if isinstance(name, Card):
        return name
    if not isinstance(name, str):
        raise ExplainedError("python-not-a-card", part=part, given=quoted(repr(name)))
    by, on_the_table = Side(action.by), [card for side in Side for card in state.cards_of(side)]
    found = [card for card in on_the_table if name in (card.id, repr(card.home))]
    if isinstance(action, Register) and (design := next(iter(found), starter_designs().get(name))):
        return design.owned_by(by)
    if len(found) > 1 and part not in _OF_ANYONE and not isinstance(action, ChooseTarget):
        found = [card for card in found if card.owner is (by.other if part == "defender" else by)]
    if len(found) > 1:
        raise ExplainedError("file-whose-card", card=name)
    if not found:
        suggestion = hint(name, dict.fromkeys(card.id for card in on_the_table))
        raise ExplainedError("python-not-on-the-table", card=quoted(name), hint=suggestion)
    return found[0]
