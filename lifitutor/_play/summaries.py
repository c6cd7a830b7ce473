"""What a whole simulated game came to."""

from collections.abc import Iterator
from random import Random
from typing import Literal

from msgspec import Struct

from lifitutor._engine.core import make_legal
from lifitutor._game.events import Outcome
from lifitutor._game.setup import GameSet
from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._game.state import State
from lifitutor._play import bot
from lifitutor._play.dealing import deal
from lifitutor._play.duel import duel
from lifitutor._play.selfplay import RandomPlayers, chance_for
from lifitutor.actions import Action, Attack, Play, Summon

Players = Literal["random", "bot"]


class GameSummary(Struct, frozen=True):
    """`falls` has the square of each mercenary that was destroyed, and each side's cards are
    those that it summoned or played."""

    game: int
    first: str
    winner: str | None
    turns: int
    battles: int
    falls: tuple[int, ...]
    red_cards: tuple[str, ...]
    blue_cards: tuple[str, ...]


def summary_of(box: GameSet, players: Players, seed: int, game: int) -> GameSummary:
    chance = chance_for(seed, game)
    start = end = deal(box, chance)
    battles, falls, used = 0, list[int](), {side: dict[str, None]() for side in Side}
    for before, action, outcome in _moves(start, players, chance):
        end, battles = outcome.state, battles + (type(action) is Attack)
        if isinstance(action, Summon | Play):
            used[action.by][action.card.id] = None
        if end.field is not before.field:
            falls += _fallen(before, outcome)
    winner = end.winner and end.winner.value
    turns = min(end.turn_number, box.setup.turn_limit)
    cards = (tuple(used[RED]), tuple(used[BLUE]))
    return GameSummary(game, start.turn.value, winner, turns, battles, tuple(falls), *cards)


def _moves(
    start: State, players: Players, chance: Random
) -> Iterator[tuple[State, Action, Outcome]]:
    if players == "bot":
        return duel(start, dict.fromkeys(Side, bot.choose), chance)
    return RandomPlayers(chance).play(start, make_legal)


def _fallen(before: State, outcome: Outcome) -> Iterator[int]:
    """Event by event, since one attempt can move a mercenary and then destroy it."""
    squares = {placed.card.home: placed.square for placed in before.field}
    for state in (*(event.state for event in outcome.events), outcome.state):
        now = {placed.card.home: placed.square for placed in state.field}
        gone = (card for card in squares if card not in now)
        yield from (squares[card] for card in gone if card in state.army(card.owner).destroyed)
        squares = now
