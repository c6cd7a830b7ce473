"""Edge cases as plain text, and as the data of `edges --json`."""

from collections.abc import Iterable, Iterator
from typing import Any

from lifitutor._club.model import Club
from lifitutor._club.own_words import step_transcript
from lifitutor._files.documents import Document
from lifitutor._game.grounds import Basis
from lifitutor._judge.edges.cases import Point
from lifitutor._judge.edges.search import Edge, Edges
from lifitutor._judge.exporting import army_lines, scenario_file
from lifitutor._rulebook import rulebook
from lifitutor._words import Lang, say

_MOST_NAMED = 4


def open_titles(points: Iterable[Point], lang: Lang) -> str:
    book = rulebook()
    texts = (
        book.readings[each.about] if each.basis is Basis.READING else book.assumptions[each.about]
        for each in sorted(points)
        if each.is_open
    )
    return "; ".join(dict.fromkeys(text.title[lang] for text in texts))


def edge_data(club: Club, edge: Edge, lang: Lang) -> dict[str, Any]:
    """Its scenario spells out the club's cards, game and decisions, to play the same anywhere."""
    case = edge.case
    file = scenario_file(club, case.on_the_bench(club))
    return {
        "about": open_titles(edge.points, lang),
        "cards": list(case.trial.cards),
        "rules": sorted(case.step.rules),
        "depends_on": list(case.certainty.depends_on),
        "assumes": list(case.certainty.assumes),
        "loop": edge.is_a_loop,
        "per_game": round(edge.per_game, 3),
        "alike": list(map(list, edge.alike)),
        "scenario": Document.parse(file.encode(), "edge").data,
    }


def edge_lines(club: Club, edge: Edge, number: int, lang: Lang) -> Iterator[str]:
    step, own = edge.case.step, set(edge.case.trial.cards)
    often = say(lang, "edge-often", times=round(edge.per_game, 2))
    yield f"{number}. {open_titles(edge.points, lang)} ({often})"
    lines = [say(lang, "judge-text-table", side=step.before.turn, phase=step.before.phase)]
    lines += [*army_lines(step.before, lang), *step_transcript(club, step, lang)]
    if others := [each for each in edge.alike if set(each) != own]:
        names = ([club.box.designs[id].name[lang] for id in each] for each in others[:_MOST_NAMED])
        told = {"cards": ", ".join(map(" + ".join, names)), "more": len(others[_MOST_NAMED:])}
        lines.append(say(lang, "edge-alike", **told))
    yield from (f"   {line}" for line in lines)


def remarks_on(edges: Edges, lang: Lang) -> Iterator[str]:
    """What was left out."""
    if edges.tried < edges.pairs:
        yield say(lang, "edge-sampled", tried=edges.tried, pairs=edges.pairs)
    if edges.unread:
        yield say(lang, "edge-unread", count=len(edges.unread))
