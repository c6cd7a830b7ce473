"""How far the text settles a step: the open readings side by side, and the assumptions named."""

from collections.abc import Sequence

from lifitutor._game.events import Basis, Verdict
from lifitutor._game.readings import READINGS
from lifitutor._game.state import State
from lifitutor._rulebook import rulebook
from lifitutor._scenario.certainty import Alternative, Certainty
from lifitutor._scenario.comparison import differences
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.narration import tell
from lifitutor._views.notes import assumption_note, reading_note
from lifitutor._views.plain import Json, capitalised, prose
from lifitutor._views.rulings import verdict_view
from lifitutor._words import Lang, say


def certainty_view(
    played: PlayedStep, certainty: Certainty, lang: Lang, taught: int | None = None
) -> Json:
    """With `taught`, only what bears on that rule is put forward, and the rest is `folded`."""
    book = rulebook()
    readings = [a for a in certainty.alternatives if taught in (None, *READINGS[a.reading].rules)]
    assumptions = [a for a in certainty.assumes if taught in (None, *book.assumptions[a].rules)]
    rest = Certainty(
        tuple(alternative for alternative in certainty.alternatives if alternative not in readings),
        tuple(about for about in certainty.assumes if about not in assumptions),
    )
    forward = _doubts(played, Certainty(tuple(readings), tuple(assumptions)), lang)
    if certainty.settled:
        forward["headlines"] = [
            _headline(Basis.CLUB if certainty.by_the_club else Basis.WRITTEN, lang)
        ]
    if rest.settled:
        return forward
    counts = {"readings": len(rest.depends_on), "count": len(rest.assumes)}
    label = say(lang, "compare-folded", both=int(all(counts.values())), **counts)
    return forward | {"folded": _doubts(played, rest, lang) | {"label": label}}


def _headline(basis: Basis, lang: Lang) -> Json:
    return {"sort": basis.value, "label": say(lang, f"compare-certainty-{basis}")}


def _doubts(played: PlayedStep, certainty: Certainty, lang: Lang) -> Json:
    sorts = {Basis.READING: certainty.alternatives, Basis.ASSUMED: certainty.assumes}
    notes = [assumption_note(about, lang) for about in certainty.assumes]
    return {
        "headlines": [_headline(basis, lang) for basis, found in sorts.items() if found],
        "readings": [reading_compared(played, each, lang) for each in certainty.alternatives],
        "assumptions": [
            {"sort": Basis.ASSUMED.value, "label": note["title"], "note": note} for note in notes
        ],
    }


def reading_compared(played: PlayedStep, alternative: Alternative, lang: Lang) -> Json:
    about = alternative.reading
    text, in_use = rulebook().readings[about], getattr(played.before.setup.readings, about)
    note = reading_note(READINGS[about], in_use, lang)
    ours = _column(played, about, text.options[in_use][lang], lang)
    theirs = _column(alternative.played, about, text.options[alternative.option][lang], lang)
    ours["tag"] = say(lang, "compare-in-use")
    if not alternative.whole:
        theirs["told"].append([say(lang, "compare-not-as-written")])
    return {
        "badge": {"sort": Basis.READING.value, "label": note["title"], "note": note},
        "question": prose(say(lang, "compare-to-settle", question=text.question), lang),
        **side_by_side([ours, theirs], played.after, alternative.played.after, lang),
    }


def _column(played: PlayedStep, about: str, title: str, lang: Lang) -> Json:
    events = [
        event
        for event in played.events
        if event.ruling and event.ruling.basis is Basis.READING and event.ruling.about == about
    ]
    return outcome_column(title, played.verdict, [tell(event, lang) for event in events[:1]], lang)


def outcome_column(title: str, verdict: Verdict | None, told: Sequence[str], lang: Lang) -> Json:
    return {
        "title": capitalised(title),
        "verdict": verdict_view(verdict, lang),
        "told": [prose(sentence, lang) for sentence in told],
    }


def side_by_side(columns: list[Json], one: State, other: State, lang: Lang) -> Json:
    rows = [
        {"subject": row.subject.say(lang), "cells": [row.one.say(lang), row.other.say(lang)]}
        for row in differences(one, other)
    ]
    return {"columns": columns, "rows": rows, "same": None if rows else say(lang, "compare-same")}
