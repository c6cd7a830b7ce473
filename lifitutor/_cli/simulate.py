"""`lifitutor simulate`"""

import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from rich.console import Console
from rich.progress import track

from lifitutor._cli.terminal import show, show_json
from lifitutor._club.model import Club
from lifitutor._play.selfplay import Tally, play_game
from lifitutor._words import Lang, say

_GAMES_A_BATCH = 10


def simulate_games(club: Club, games: int, seed: int, jobs: int, as_json: bool, lang: Lang) -> None:
    total, console = Tally(), Console(stderr=True)
    for tally in track(
        _tallies(club, games, seed, jobs),
        description=say(lang, "cli-simulating"),
        total=games,
        console=console,
        transient=True,
        disable=as_json or not console.is_terminal,
    ):
        total.add(tally)
    counts = {name: getattr(total, name) for name in ("games", "won", "drawn", "decisions")}
    rules = sorted(total.rules.items())
    if as_json:
        show_json({**counts, "rules": {str(rule): times for rule, times in rules}})
        return
    show(say(lang, "cli-simulated", **counts))
    show(*(say(lang, "cli-rule-cited", rule=rule, count=times) for rule, times in rules))


def _tallies(club: Club, games: int, seed: int, jobs: int) -> Iterator[Tally]:
    play = partial(play_game, club.box, seed)
    if jobs == 1:
        yield from map(play, range(games))
        return
    # Ctrl-C reaches every process, and only this one should answer it.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    workers = ProcessPoolExecutor(min(jobs, games), initializer=signal.signal, initargs=deaf)
    try:
        yield from workers.map(play, range(games), chunksize=_GAMES_A_BATCH)
    finally:
        workers.shutdown(cancel_futures=True)
