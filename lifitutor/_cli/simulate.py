"""`lifitutor simulate`"""

from functools import partial

from lifitutor._cli.terminal import show, show_json
from lifitutor._club.model import Club
from lifitutor._laboratory.workers import shared_out
from lifitutor._play.selfplay import Tally, play_game
from lifitutor._words import Lang, say


def simulate_games(club: Club, games: int, seed: int, jobs: int, as_json: bool, lang: Lang) -> None:
    total, label = Tally(), None if as_json else say(lang, "cli-simulating")
    for tally in shared_out(partial(play_game, club.box, seed), range(games), jobs, label):
        total.add(tally)
    counts = {name: getattr(total, name) for name in ("games", "won", "drawn", "decisions")}
    rules = sorted(total.rules.items())
    if as_json:
        show_json({**counts, "rules": {str(rule): times for rule, times in rules}})
        return
    show(say(lang, "cli-simulated", **counts))
    show(*(say(lang, "cli-rule-cited", rule=rule, count=times) for rule, times in rules))
