"""Plays a stored game again as 1.0.0 did, and writes down every move of it."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from msgspec import Struct

from lifitutor import actions as do
from lifitutor._engine import core, legal_actions, possible_answers
from lifitutor._game.events import Verdict
from lifitutor._game.phases import Phase
from lifitutor._game.setup import GameSet
from lifitutor._game.sides import BLUE, RED
from lifitutor._game.state import State
from lifitutor._game.tasks import AskBattleWinner, AskToss, DeedSort, Window
from lifitutor._game.values import replace
from lifitutor._play.dealing import deal_for
from lifitutor._play.face_down_traps import exchanged, trap_backs
from lifitutor._play.format_1 import bot
from lifitutor._play.format_1.answering import bears_on_the_moment
from lifitutor._play.format_1.engine import as_it_was, boxes_as_they_were
from lifitutor._play.notation import StoredBeat, Written, read, table_check, written
from lifitutor._play.rolling import as_made
from lifitutor._play.sight import seen_by
from lifitutor._words import ExplainedError
from lifitutor.actions import Action

# Events that 1.0.0 told under another key, which its checksum holds.
_KEYS_THEN = {"turn-bonus-ends": "turn-mark-ends", "turn-own-bonus-ends": "turn-mark-ends"}


class Record(Struct):
    """One choice for each beat after the deal, None where the learner made none. `check` is a
    checksum of the events, which tells whether the club's cards or decisions have changed."""

    seed: int
    choices: list[Written | None]
    undone: int
    check: int
    met: list[int]


def rebuilt(record: Record, game_set: GameSet) -> tuple[list[StoredBeat], GameSet]:
    """Its beats, and the box that it was dealt from."""
    for box in boxes_as_they_were(game_set):
        with suppress(ExplainedError):
            return _beats(record, box), box
    raise ExplainedError("practice-stored-stale")


def _beats(record: Record, game_set: GameSet) -> list[StoredBeat]:
    game = _Game(
        deal_for(replace(game_set, setup=as_it_was(game_set.setup)), record.seed), record.seed
    )
    beats = [game.beat(None, decided=False)]
    for choice in record.choices:
        if choice is None:
            action, decided = _unprompted(game.state), _waits(game.state)
        else:
            action, decided = read((choice[0], choice[1] | {"by": RED}), game.state), True
        if action is None:
            raise ExplainedError("practice-stored-stale")
        beats.append(game.beat(action, decided=decided))
    if game.check() != record.check:
        raise ExplainedError("practice-stored-stale")
    return beats


class _Game:
    def __init__(self, state: State, seed: int) -> None:
        self.state, self.seed = state, seed
        self.told: list[str] = []

    def beat(self, action: Action | None, *, decided: bool) -> StoredBeat:
        moves: list[Written] = []
        while action := action or _follow_up(self.state):
            moves += self._make(as_made(action, self.state, self.seed))
            action = None
        return StoredBeat(decided, table_check(self.state), moves)

    def _make(self, action: Action) -> Iterator[Written]:
        before, outcome = self.state, core.attempt(self.state, action)
        if outcome.verdict is Verdict.REFUSED:
            raise ExplainedError("practice-stored-stale")
        self.state = outcome.state
        self.told += [_KEYS_THEN.get(event.key, event.key) for event in outcome.events]
        yield written(action, before, self.state)
        if isinstance(window := self.state.question, Window) and window.deed.sort is DeedSort.LIFO:
            yield from self._make(do.Pass(RED))

    def check(self) -> int:
        known = set(Path(__file__).with_name("event_keys.txt").read_text("utf-8").split())
        told = [key for key in self.told if key in known]
        table = [(placed.card, placed.square) for placed in self.state.field + self.state.traps]
        return zlib.crc32(repr((told, table, self.state.red.hand)).encode())


def _is_optional(state: State) -> bool:
    return isinstance(state.question, Window) or (state.question is None and state.turn is BLUE)


def _waits(state: State) -> bool:
    if state.over:
        return False
    if not _is_optional(state):
        return _only_move(state) is None
    view = exchanged(state, trap_backs(state, RED))
    return any(bears_on_the_moment(view, action) for action in legal_actions(view, RED))


def _only_move(state: State) -> Action | None:
    question = state.question
    if question is None and state.setup.house_rules.victory == "declared":
        return None
    moves = list(islice(possible_answers(state), 2)) if question else legal_actions(state, RED)
    return moves[0] if len(moves) == 1 or isinstance(question, AskToss) else None


def _unprompted(state: State) -> Action | None:
    if state.over:
        return None
    if isinstance(state.question, Window):
        return do.Pass(RED)
    return bot.choose(seen_by(state, BLUE), BLUE) if _is_optional(state) else _only_move(state)


def _follow_up(state: State) -> Action | None:
    question = state.question
    if state.over or (question is None and state.turn is BLUE):
        return None
    if isinstance(question, AskBattleWinner):
        return None
    if question is None:
        bot_speaks = state.phase is Phase.THROW
    else:
        bot_speaks = isinstance(question, Window) or question.by is BLUE
    if bot_speaks and not isinstance(reply := bot.choose(seen_by(state, BLUE), BLUE), do.Pass):
        return reply
    if question is None or _waits(state):
        return None
    if isinstance(question, Window) and question.deed.sort in (DeedSort.THROW, DeedSort.BATTLE):
        return None
    return _unprompted(state)
