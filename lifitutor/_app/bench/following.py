"""The club may change its cards, its board or its game while a bench is open."""

from lifitutor._app.bench.desk import Desk
from lifitutor._club.model import Club
from lifitutor._files.errors import InputError
from lifitutor._game.setup import GameSet
from lifitutor._game.values import replace
from lifitutor._judge.history import History, Lines
from lifitutor._judge.situation import Situation, replay


def carried_over(desk: Desk, old: GameSet) -> Desk:
    """Every situation follows the club's new set if it can, and else brings along the old parts."""
    new, bench = desk.club.box, desk.history
    if _parts(new) == _parts(old):
        return desk

    def carried(lines: Lines) -> Lines:
        return Lines(
            _playable(desk.club, lines.situation, old),
            lines.other and _playable(desk.club, lines.other, old),
        )

    past, future = tuple(map(carried, bench.past)), tuple(map(carried, bench.future))
    # An open panel may be about a card or a square that is gone.
    return replace(desk, history=History(carried(bench.now), past, future), panel=None)


def _parts(box: GameSet) -> object:
    return box.designs, box.setup.board, box.setup.dice, box.setup.game


def _playable(club: Club, situation: Situation, old: GameSet) -> Situation:
    try:
        replay(club, situation)
    except InputError:
        return Situation.of(club, situation.spec, written_for=old)
    return situation
