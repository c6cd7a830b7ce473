"""Two ways that a step can go, side by side. Each stamp stands with the move that it is about."""

from collections.abc import Sequence

from lifitutor._app.common.text import Json, capitalised, prose
from lifitutor._app.rulings.events import verdict_view
from lifitutor._game.events import Event, Verdict
from lifitutor._game.state import State
from lifitutor._scenario.comparison import differences
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.narration import describe, tell
from lifitutor._words import Lang, say


def outcome_column(
    title: str, played: PlayedStep | None, events: Sequence[Event], lang: Lang
) -> Json:
    """`events` are told under their moves; `remarks` is for what else has to be said."""
    moves = []
    for move in played.moves if played else ():
        assert played is not None
        pending = played.after.question is not None and move.verdict is Verdict.ALLOWED
        moves.append(
            {
                "text": describe(move.action, move.before, lang),
                "verdict": None if pending else verdict_view(move.verdict, lang),
                "told": [
                    prose(tell(e, lang), lang) for e in events if played.move_behind(e) is move
                ],
            }
        )
    return {"title": capitalised(title), "moves": moves, "remarks": []}


def side_by_side(columns: list[Json], one: State, other: State, lang: Lang) -> Json:
    rows = [
        {"subject": row.subject.say(lang), "cells": [row.one.say(lang), row.other.say(lang)]}
        for row in differences(one, other)
    ]
    return {"columns": columns, "rows": rows, "same": None if rows else say(lang, "compare-same")}
