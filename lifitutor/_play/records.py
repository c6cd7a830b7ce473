"""A match as text: its seed and every move of both players, so that it needs no bot to open."""

import zlib
from collections.abc import Iterable, Iterator

import msgspec
from msgspec import Struct

from lifitutor._game.cards import Design
from lifitutor._game.setup import Decks, GameSet
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._play.dealing import (
    deal_for,
    with_added_rules,
    with_starter_cards,
    with_themed_cards,
    with_unread_cards,
)
from lifitutor._play.format_1 import rebuilding
from lifitutor._play.match import Beat, Match
from lifitutor._play.notation import StoredBeat, read
from lifitutor._words import ExplainedError

FORMAT = 2
MOST_BEATS = 5_000
LONGEST_RECORD = 2_000_000

_StoredDecks = tuple[tuple[int, ...], tuple[int, ...]]


class _Header(Struct):
    format: int


class _Record(_Header, omit_defaults=True):
    """The last `undone` of the beats are taken back. The `unread` cards were not understood,
    and of the club's added rules only the `rules` were followed."""

    seed: int
    beats: list[StoredBeat]
    undone: int
    met: list[int]
    decks: _StoredDecks = ((), ())
    starter: bool = False
    themed: bool = False
    unread: tuple[int, ...] = ()
    rules: tuple[int, ...] = ()


class Resumed(Struct, frozen=True):
    """Not `whole`: a move is now ruled otherwise, and the match ends just before it."""

    match: Match
    met: frozenset[int]
    whole: bool = True


def record_of(match: Match, met: frozenset[int] = frozenset()) -> str:
    """`met` is for the rules met in refused moves, which leave no trace in the game."""
    beats = [
        StoredBeat(beat.decided, beat.check, list(beat.moves))
        for beat in match.beats + match.undone
    ]
    undone, decks = len(match.undone), _stored(match.decks)
    cards = [card for side in Side for card in match.beats[0].state.cards_of(side)]
    sets = match.starter, match.themed
    record = _Record(FORMAT, match.seed, beats, undone, sorted(met), decks, *sets, _unread(cards))
    followed = (rule.number for rule in match.beats[0].state.setup.game.rules if rule.is_followed)
    return msgspec.json.encode(replace(record, rules=tuple(followed))).decode()


def replayed(text: str, game_set: GameSet) -> Resumed:
    """A card or a rule that has come to be followed plays so, unless that would change a move."""
    record = _record_in(text, game_set)
    if record.themed:
        game_set = with_themed_cards(game_set)
    elif record.starter:
        game_set = with_starter_cards(game_set)
    if any(record.decks):
        game_set = replace(game_set, decks=_decks_in(record.decks, game_set))
    beats = tuple(_holding(record.beats, deal_for(game_set, record.seed)))
    if len(beats) < len(record.beats) and (then := _as_then(game_set, record)) != game_set:
        start = deal_for(then, record.seed)
        beats = max(beats, tuple(_holding(record.beats, start)), key=len)
    if not beats:
        raise ExplainedError("practice-stored-stale")
    kept, sets = len(record.beats) - record.undone, (record.starter, record.themed)
    match = Match(record.seed, beats[:kept], beats[kept:], game_set.decks, *sets)
    return Resumed(match, frozenset(record.met), whole=len(beats) == len(record.beats))


def _as_then(game_set: GameSet, record: _Record) -> GameSet:
    unread = [card_id for card_id in game_set.designs if _checksum(card_id) in record.unread]
    return with_unread_cards(with_added_rules(game_set, record.rules), unread)


def _record_in(text: str, game_set: GameSet) -> _Record:
    if len(text) > LONGEST_RECORD:
        raise ExplainedError("practice-stored-broken")
    try:
        version = msgspec.json.decode(text, type=_Header).format
        if version == FORMAT:
            record = msgspec.json.decode(text, type=_Record)
            _check_counts(record.undone, len(record.beats) - 1)
            return record
        if version != 1:
            raise ExplainedError("practice-stored-format")
        old = msgspec.json.decode(text, type=rebuilding.Record)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ExplainedError("practice-stored-broken") from error
    _check_counts(old.undone, len(old.choices))
    beats, box = rebuilding.rebuilt(old, with_added_rules(game_set, ()))
    unread = _unread(box.designs[card_id] for deck in box.decks for card_id in deck)
    return _Record(FORMAT, old.seed, beats, old.undone, old.met, _stored(box.decks), unread=unread)


def _checksum(card_id: str) -> int:
    return zlib.crc32(card_id.encode())


def _unread(cards: Iterable[Design]) -> tuple[int, ...]:
    return tuple(sorted({_checksum(card.id) for card in cards if not card.understood}))


def _stored(decks: Decks) -> _StoredDecks:
    """A club's decks grow when a release follows more of its cards, so a game keeps its own. They
    are checksums, since the browser is never sent the name of an unseen card."""
    red, blue = (tuple(map(_checksum, deck)) for deck in decks)
    return red, blue


def _decks_in(stored: _StoredDecks, game_set: GameSet) -> Decks:
    ids = {_checksum(card_id): card_id for deck in game_set.decks for card_id in deck}
    if any(len(set(deck)) < len(deck) for deck in stored):
        raise ExplainedError("practice-stored-broken")
    if any(each not in ids for deck in stored for each in deck):
        raise ExplainedError("practice-stored-stale")
    red, blue = (tuple(ids[each] for each in deck) for deck in stored)
    return red, blue


def _check_counts(undone: int, after_the_deal: int) -> None:
    if not 0 <= undone <= after_the_deal <= MOST_BEATS:
        raise ExplainedError("practice-stored-broken")


def _holding(stored: list[StoredBeat], state: State) -> Iterator[Beat]:
    """The beats, up to the first that no longer goes as it did."""
    for each in stored:
        beat = Beat(each.decided, (), state)
        for move in each.moves:
            action = read(move, beat.state)
            if action is None or (later := beat.followed_by(action)) is None:
                return
            beat = later
        if beat.check != each.check:
            return
        yield beat
        state = beat.state
