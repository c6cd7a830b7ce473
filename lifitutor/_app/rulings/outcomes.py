"""Two ways that a step can go, side by side. Each stamp stands with the move that it is about."""

from collections.abc import Sequence

from lifitutor._app.common.text import prose
from lifitutor._app.common.views import Prose, View
from lifitutor._app.rulings.at_the_club import ClubLead
from lifitutor._app.rulings.events import Stamp, stamp
from lifitutor._game.events import Event, Verdict
from lifitutor._game.state import State
from lifitutor._scenario.comparison import differences
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.narration import describe, tell
from lifitutor._words import Lang, capitalised, say


class ComparedMove(View):
    text: str | None
    verdict: Stamp | None
    told: list[Prose]


class Column(View):
    title: str
    moves: list[ComparedMove]
    remarks: list[str]
    tag: str | None = None
    at_club: ClubLead | None = None


class Difference(View):
    subject: str
    cells: list[str]


class SideBySide(View):
    columns: list[Column]
    rows: list[Difference]
    same: str | None
    title: str | None = None


def outcome_column(
    title: str,
    played: PlayedStep | None,
    events: Sequence[Event],
    lang: Lang,
    remarks: Sequence[str] = (),
) -> Column:
    """`events` are told under their moves; `remarks` is for what else has to be said."""
    moves, behind = [], [(event, played.move_behind(event)) for event in events if played]
    for move in played.moves if played else ():
        assert played is not None
        pending = played.after.question is not None and move.verdict is Verdict.ALLOWED
        told = [prose(tell(e, lang), lang) for e, its_move in behind if its_move is move]
        verdict = None if pending else stamp(move.verdict, lang)
        moves.append(ComparedMove(describe(move.action, move.before, lang), verdict, told))
    return Column(capitalised(title), moves, list(remarks))


def side_by_side(
    columns: list[Column], one: State, other: State, lang: Lang, title: str | None = None
) -> SideBySide:
    rows = [
        Difference(row.subject.say(lang), [row.one.say(lang), row.other.say(lang)])
        for row in differences(one, other)
    ]
    return SideBySide(columns, rows, None if rows else say(lang, "compare-same"), title)
