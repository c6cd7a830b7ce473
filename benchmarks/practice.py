"""How the bot fares against random play, and what games between two bots are like.

Seeded: `uv run python benchmarks/practice.py [GAMES] [SEED]` gives the same counts every time.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from math import sqrt
from statistics import median
from time import process_time

from lifitutor.files.game_set import starter_set
from lifitutor.game.sides import BLUE, RED, Side
from lifitutor.play import bot
from lifitutor.play.dealing import deal
from lifitutor.play.duel import duel, random_player
from lifitutor.play.selfplay import chance_for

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


def against_random(games: int, seed: int) -> Iterator[str]:
    wins: Counter[Side] = Counter()
    for game in range(games):
        chance, side = chance_for(seed, game), (RED, BLUE)[game % 2]
        players = {side: bot.choose, side.other: random_player(chance)}
        *_, (_, _, last) = duel(deal(starter_set(), chance), players, chance)
        wins[side] += last.state.winner is side
    yield f"bot beats random play  {share(wins.total(), games)}"


def between_bots(games: int, seed: int) -> Iterator[str]:
    lengths, first_wins, actions = [], 0, 0
    winners: Counter[Side | None] = Counter()
    seen: list[Counter[str]] = []
    started = process_time()
    for game in range(games):
        chance = chance_for(seed, game)
        start = deal(starter_set(), chance)
        outcomes = [each for _, _, each in duel(start, dict.fromkeys(Side, bot.choose), chance)]
        end = outcomes[-1].state
        lengths.append(end.turn_number)
        winners[end.winner] += 1
        first_wins += end.winner is start.turn
        actions += len(outcomes)
        seen.append(Counter(event.key for each in outcomes for event in each.events))
    yield f"turns                  median {median(lengths):g}, {min(lengths)} to {max(lengths)}"
    yield f"within 10 to 30 turns  {share(sum(10 <= n <= 30 for n in lengths), games)}"
    yield f"shorter, longer        {sum(n < 10 for n in lengths)}, {sum(n > 30 for n in lengths)}"
    yield f"first player wins      {share(first_wins, games)}"
    yield f"Red wins               {share(winners[RED], games)} ({winners[None]} drawn)"
    for name, keys in SIGHTS.items():
        counts = [sum(game[key] for key in keys) for game in seen]
        in_games = share(sum(map(bool, counts)), games)
        yield f"{name:22} {in_games} of games, {sum(counts) / games:.1f} a game"
    yield f"CPU time               {(process_time() - started) / actions * 1000:.2f} ms an action"


def main(games: int = 500, seed: int = 1) -> None:
    print(f"{games} games of each sort, seed {seed}; ± is a 95% interval")
    for measure in (against_random, between_bots):
        print(*measure(games, seed), sep="\n")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))
