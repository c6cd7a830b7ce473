"""Random self-play's decisions a second, beside python-chess's random moves a second.

The two take turns within one process, and CPU time is measured, so both meet the same machine.
"""

from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

import chess

from lifitutor.files.game_set import starter_set
from lifitutor.play.selfplay import play_game

ROUNDS = 7
GAMES_A_ROUND = 40


def lifitutor_decisions(seed: int) -> int:
    return sum(play_game(starter_set(), seed, game).decisions for game in range(GAMES_A_ROUND))


def chess_moves(seed: int) -> int:
    chance, moves = Random(seed), 0
    for _ in range(GAMES_A_ROUND):
        board = chess.Board()
        while not board.is_game_over():
            board.push(chance.choice(list(board.legal_moves)))
            moves += 1
    return moves


def rate(work: Callable[[int], int], seed: int) -> float:
    started = process_time()
    return work(seed) / (process_time() - started)


def main() -> None:
    starter_set()
    rounds = [(rate(lifitutor_decisions, seed), rate(chess_moves, seed)) for seed in range(ROUNDS)]
    ratios = [ours / theirs for ours, theirs in rounds]
    print(f"lifitutor     {median(ours for ours, _ in rounds):8,.0f} decisions a second")
    print(f"python-chess  {median(theirs for _, theirs in rounds):8,.0f} moves a second")
    print(f"ratio         {median(ratios):8.2f} (from {min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    main()
