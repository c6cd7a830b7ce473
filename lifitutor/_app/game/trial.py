"""The last step: some quick games, and what they say of the club's game."""

import math
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median_low

from msgspec import Struct

from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import href
from lifitutor._app.common.views import Link
from lifitutor._app.game.controls import Links, Option, Options, Panel, Progress, StepView
from lifitutor._app.game.desk import Desk, words
from lifitutor._engine import winning
from lifitutor._game.setup import GameSet
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._play.quick_games import MOST_TURNS, Result, quick_game
from lifitutor._words import Lang

GAMES = 200

_SECONDS_A_TURN = 0.4
_FEWEST_TO_TELL = 20  # games
_Z = 1.96  # a lead of so many standard errors comes by luck one time in twenty
_WAYS = {
    "game-wins-towers": "towers",
    "move-wins-enemy_towers": "towers",
    "game-wins-fallen": "fallen",
    "board-wins": "card",
}


class PlayOn(Tap, tag="game_play_on"): ...


class Trial(Struct, frozen=True):
    box: GameSet
    results: tuple[Result, ...] = ()

    def played_on(self) -> "Trial":
        """A few games at a time, so that the page can show how far it has got."""
        results, until = list(self.results), time.monotonic() + _SECONDS_A_TURN
        while len(results) < GAMES and time.monotonic() < until:
            results.append(quick_game(self.box, len(results)))
        return Trial(self.box, tuple(results))


def view(desk: Desk, trial: Trial | None, lang: Lang) -> StepView:
    if winning.is_declared(State(desk.setup)):
        return StepView([Panel("trial", texts=[words(lang, "trial-declared")])])
    intro = words(lang, "trial-intro", count=GAMES)
    if trial is None or trial.box != desk.club.box:
        start = Option(words(lang, "trial-start", count=GAMES), PlayOn(), symbol="die")
        return StepView([Panel("trial", texts=[intro], controls=[Options(None, [start])])])
    done = len(trial.results)
    found = list(findings(trial.results, trial.box, lang)) if done >= _FEWEST_TO_TELL else []
    if done < GAMES:
        bar = Progress(words(lang, "trial-playing", count=done, of=GAMES), done, GAMES, PlayOn())
        return StepView([Panel("trial", texts=found or [intro], controls=[bar])])
    links = Links([Link(words(lang, "trial-play"), href(page="practice"))])
    title, hint = words(lang, "trial-done"), words(lang, "trial-hint")
    return StepView([Panel("trial", title, found, [links], hint)])


def findings(results: Sequence[Result], box: GameSet, lang: Lang) -> Iterator[str]:
    won = [result for result in results if result.winner]
    limit = min(box.setup.turn_limit, MOST_TURNS)
    how_many = "all" if len(won) == len(results) else "some" if won else "none"
    yield words(lang, f"trial-{how_many}-finish", count=len(won), of=len(results), turns=limit)
    if not any(result.battles for result in results):
        yield words(lang, "trial-no-battle")
    if not won:
        return
    turns = sorted(result.turns for result in won)
    short, long = turns[len(turns) // 10], turns[-1 - len(turns) // 10]
    yield words(lang, "trial-length", turns=median_low(turns), short=short, long=long)
    red = sum(result.winner is Side.RED for result in won)
    sides = {"red": red, "blue": len(won) - red, "lead": _lead(red, len(won))}
    yield words(lang, "trial-sides", **sides)
    first = sum(result.winner is result.first for result in won)
    yield words(lang, "trial-first", count=first, of=len(won), lead=_lead(first, len(won)))
    ways = Counter(_WAYS.get(result.how or "", "arrive") for result in won).most_common()
    told = tuple(words(lang, f"trial-by-{way}", count=count) for way, count in ways)
    yield words(lang, "trial-ways", ways=told)


def _lead(wins: int, games: int) -> str:
    excess = (wins - games / 2) / (math.sqrt(games) / 2)
    return "ahead" if excess > _Z else "behind" if excess < -_Z else "even"
