"""How the bot fares against random play, and what games between two bots are like.

    uv run python benchmarks/practice.py [GAMES] [SEED] [starter|themed]

Whole games on the starter set or the themed one, shared among the machine's cores. Against random
play the bot takes each side in turn. Each game has its own seed, so the counts are the same on any
machine.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import median
from time import process_time
from typing import NamedTuple

from lifitutor._files.game_set import starter_set, themed_set
from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._play import bot
from lifitutor._play.dealing import deal
from lifitutor._play.duel import duel, random_player
from lifitutor._play.selfplay import chance_for

SETS = {"starter": starter_set, "themed": themed_set}
SIGHTS = {
    "battles": ("battle-announced",),
    "tower battles": ("battle-on-tower",),
    "traps laid": ("trap-laid",),
    "traps sprung": ("trap-sprung", "trap-sprung-by-own"),
}


def share(count: int, games: int) -> str:
    if count in (0, games):
        return f"{count} of {games}"
    part = count / games
    return f"{part:6.1%} ± {1.96 * sqrt(part * (1 - part) / games):.1%}"


class Game(NamedTuple):
    turns: int
    starter: Side
    winner: Side | None
    events: Counter[str]
    actions: int
    cpu_seconds: float


def beats_random_play(cards: str, seed: int, game: int) -> bool:
    chance, side = chance_for(seed, game), (RED, BLUE)[game % 2]
    players = {side: bot.choose, side.other: random_player(chance)}
    *_, (_, _, last) = duel(deal(SETS[cards](), chance), players, chance)
    return last.state.winner is side


def between_bots(cards: str, seed: int, game: int) -> Game:
    chance = chance_for(seed, game)
    start, started = deal(SETS[cards](), chance), process_time()
    outcomes = [each for _, _, each in duel(start, dict.fromkeys(Side, bot.choose), chance)]
    end, seconds = outcomes[-1].state, process_time() - started
    events = Counter(event.key for each in outcomes for event in each.events)
    return Game(end.turn_number, start.turn, end.winner, events, len(outcomes), seconds)


def figures(played: list[Game]) -> Iterator[str]:
    games, lengths = len(played), [game.turns for game in played]
    winners = Counter(game.winner for game in played)
    yield f"turns                  median {median(lengths):g}, {min(lengths)} to {max(lengths)}"
    yield f"within 10 to 30 turns  {share(sum(10 <= n <= 30 for n in lengths), games)}"
    yield f"shorter, longer        {sum(n < 10 for n in lengths)}, {sum(n > 30 for n in lengths)}"
    yield f"first player wins      {share(sum(g.winner is g.starter for g in played), games)}"
    yield f"Red wins               {share(winners[RED], games)} ({winners[None]} drawn)"
    for name, keys in SIGHTS.items():
        counts = [sum(game.events[key] for key in keys) for game in played]
        in_games = share(sum(map(bool, counts)), games)
        yield f"{name:22} {in_games} of games, {sum(counts) / games:.1f} a game"
    seconds = sum(game.cpu_seconds for game in played) / sum(game.actions for game in played)
    yield f"CPU time               {1000 * seconds:.2f} ms an action"


def main(cards: str, games: int = 200, seed: int = 1) -> None:
    print(f"{games} games of each sort, seed {seed}, {cards} set; ± is a 95% interval")
    with ProcessPoolExecutor() as workers:
        wins = sum(workers.map(partial(beats_random_play, cards, seed), range(games)))
        print(f"bot beats random play  {share(wins, games)}")
        played = list(workers.map(partial(between_bots, cards, seed), range(games)))
    print(*figures(played), sep="\n")


if __name__ == "__main__":
    main(next(iter(sys.argv[3:]), "starter"), *map(int, sys.argv[1:3]))
