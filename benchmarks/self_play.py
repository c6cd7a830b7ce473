"""Random self-play's decisions a second, beside python-chess's and catanatron's random play.

All take turns within one process, and CPU time is measured, so they meet the same machine. Each
lists every legal action, then picks one. Needs `uv run --group measure`.
"""

from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

import chess
from catanatron import Color, Game, RandomPlayer

from lifitutor._files.game_set import starter_set
from lifitutor._play.selfplay import play_game

ROUNDS = 41
GAMES_A_ROUND = 10
PLIES = 360


def lifitutor_decisions(seed: int) -> int:
    return sum(play_game(starter_set(), seed, game).decisions for game in range(GAMES_A_ROUND))


def chess_moves(seed: int) -> int:
    """Plain random legal moves: asking `is_game_over()` before each would slow it by a third."""
    chance, moves = Random(seed), 0
    for _ in range(GAMES_A_ROUND):
        board = chess.Board()
        while board.ply() < PLIES and (legal := list(board.legal_moves)):
            board.push(chance.choice(legal))
        moves += board.ply()
    return moves


def catanatron_decisions(seed: int) -> int:
    """As for lifitutor, an action with no alternative is played but not counted."""
    decisions = 0

    def decide(player: RandomPlayer, game: Game, actions: list[object]) -> object:
        nonlocal decisions
        decisions += len(actions) > 1
        return player.decide(game, actions)

    for game in range(GAMES_A_ROUND):
        players = [RandomPlayer(color) for color in Color]
        Game(players, seed=1 + seed * GAMES_A_ROUND + game).play(decide_fn=decide)
    return decisions


def rate(work: Callable[[int], int], seed: int) -> float:
    started = process_time()
    return work(seed) / (process_time() - started)


def main() -> None:
    starter_set()
    engines = {
        "lifitutor": lifitutor_decisions,
        "python-chess": chess_moves,
        "catanatron": catanatron_decisions,
    }
    rounds = [{name: rate(work, seed) for name, work in engines.items()} for seed in range(ROUNDS)]
    for name in engines:
        ratios = [rates["lifitutor"] / rates[name] for rates in rounds]
        print(
            f"{name:13} {median(rates[name] for rates in rounds):8,.0f} a second; lifitutor makes"
            f" {median(ratios):.2f} times as many ({min(ratios):.2f} to {max(ratios):.2f})"
        )


if __name__ == "__main__":
    main()
