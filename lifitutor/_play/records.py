"""A match as text: its seed and the learner's choices. It names no card that they have not seen."""

import zlib
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import fields

from lifitutor import actions as do
from lifitutor._game.cards import Card
from lifitutor._game.setup import GameSet
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._play.match import LEARNER, Match
from lifitutor._words import ExplainedError
from lifitutor.actions import Action

FORMAT = 1
_MOST_BEATS = 5000

_SORTS: dict[str, type[Action]] = {
    sort.__name__: sort
    for sort in vars(do).values()
    if isinstance(sort, type)
    if issubclass(sort, Action)
}

Written = tuple[str, dict[str, Any]]


class _Header(Struct):
    format: int


class _Record(_Header):
    """One choice for each beat after the deal, None where the learner made none. The last `undone`
    of them are taken back. `check` tells when other cards, rules or a new bot change the game."""

    seed: int
    choices: list[Written | None]
    undone: int
    check: int
    met: list[int]


def record_of(match: Match, met: frozenset[int] = frozenset()) -> str:
    """`met` is for the rules met in refused moves, which leave no trace in the game."""
    beats = (match.beats + match.undone)[1:]
    choices = [written(beat.choice) if beat.choice else None for beat in beats]
    record = _Record(FORMAT, match.seed, choices, len(match.undone), _check(match), sorted(met))
    return msgspec.json.encode(record).decode()


def replayed(text: str, game_set: GameSet) -> tuple[Match, frozenset[int]]:
    try:
        if msgspec.json.decode(text, type=_Header).format != FORMAT:
            raise ExplainedError("practice-stored-format")
        record = msgspec.json.decode(text, type=_Record)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ExplainedError("practice-stored-broken") from error
    if not 0 <= record.undone <= len(record.choices) <= _MOST_BEATS:
        raise ExplainedError("practice-stored-broken")
    match = Match.dealt(game_set, record.seed)
    for choice in record.choices:
        later = match.after(_read(choice, match.view)) if choice else match.onward()
        if later is match:
            raise ExplainedError("practice-stored-stale")
        match = later
    if _check(match) != record.check:
        raise ExplainedError("practice-stored-stale")
    kept = len(match.beats) - record.undone
    return Match(match.seed, match.beats[:kept], match.beats[kept:]), frozenset(record.met)


def written(action: Action) -> Written:
    return type(action).__name__, {
        field.name: _plain(value)
        for field in fields(action)[1:]
        if (value := getattr(action, field.name)) != field.default
    }


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return repr(value) if isinstance(value, Card) else value


def _read(choice: Written, view: State) -> Action:
    cards = {repr(card): card for side in Side for card in view.cards_of(side)}

    def meant(value: Any) -> Any:
        return cards.get(value, value) if isinstance(value, str) else value

    sort, given = choice
    parts = {
        name: [*map(meant, value)] if isinstance(value, list) else meant(value)
        for name, value in given.items()
    }
    try:
        return msgspec.convert(parts | {"by": LEARNER}, _SORTS[sort])
    except (KeyError, msgspec.ValidationError) as error:
        raise ExplainedError("practice-stored-stale") from error


def _check(match: Match) -> int:
    """A checksum of what the learner has seen happen."""
    beats = match.beats + match.undone
    told = [event.key for beat in beats for event in beat.events]
    last = beats[-1].state
    table = [(placed.card, placed.square) for placed in last.field + last.traps]
    return zlib.crc32(repr((told, table, last.army(LEARNER).hand)).encode())
