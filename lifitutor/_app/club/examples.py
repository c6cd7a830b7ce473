"""The example of an open point: what the players do, and how the engine rules on it."""

from functools import lru_cache

from lifitutor._app.common.text import href, prose
from lifitutor._app.common.views import Link, Prose, View
from lifitutor._app.rulings.certainty import ReadingCompared, reading_compared
from lifitutor._app.rulings.deeds import ExampleDeed, bench_link, deeds_of, table_in_words
from lifitutor._app.rulings.events import EventView, Stamp, event_view, stamp
from lifitutor._club.model import Club, Point
from lifitutor._game.values import replace
from lifitutor._judge.cases import lesson_after
from lifitutor._judge.edges.card_rulings import example_of
from lifitutor._judge.history import Lines
from lifitutor._judge.questions import (
    Example,
    assumption_example,
    contrast_in,
    example_in,
    reading_examples,
)
from lifitutor._judge.situation import Situation
from lifitutor._learn.club_examples import recast_example
from lifitutor._rulebook.in_game import assumption_in
from lifitutor._scenario.comparison import differences
from lifitutor._scenario.model import PlayedStep, Scenario
from lifitutor._words import Lang, say


class ExampleView(View):
    """A reading's options are `compared`; an assumption has one outcome."""

    title: str
    deeds: list[ExampleDeed]
    bench: Link
    compared: ReadingCompared | None = None
    assumed: Prose | None = None
    verdict: Stamp | None = None
    events: list[EventView] | None = None


@lru_cache(maxsize=256)
def examples_of(club: Club, point: Point, lang: Lang) -> list[ExampleView]:
    """Ours, with the club's cards in place of as many as can be. If that is not all, a case that
    the engine finds among the club's cards is better."""
    sort, about = point
    bundled = reading_examples(about) if sort == "reading" else [assumption_example(about)]
    recast = [recast_example(club, each.case) if club.cards else None for each in bundled]
    is_whole = all(each and each.whole for each in recast)
    if club.cards and not is_whole and (found := _found(club, point, lang)):
        return found
    views = []
    for ours, theirs in zip(bundled, recast, strict=True):
        example = example_in(ours.case, theirs.scenario) if theirs else ours
        scene = _scene(club, example, theirs.scenario if theirs else None, lang)
        if sort == "reading":
            usual, other = contrast_in(example, about)
            compared = reading_compared(club, usual.played, other, lang, whole=usual.whole)
            views.append(replace(scene, compared=compared))
        else:
            views.append(_assumed(club, scene, example.steps[-1], about, lang))
    return views


def _found(club: Club, point: Point, lang: Lang) -> list[ExampleView]:
    sort, about = point
    if (case := example_of(club, about)) is None:
        return []
    step = case.step
    scene = ExampleView(
        table_in_words(step.before, lang), deeds_of([step], lang), bench_link(club, case, lang)
    )
    if sort == "reading":
        others = (each for each in case.certainty.alternatives if each.switch == about)
        others = (each for each in others if _is_telling(step, each.played))
        return [
            replace(scene, compared=reading_compared(club, step, each, lang)) for each in others
        ]
    is_cited = any(event.ground.about == about for event in step.events)
    return [_assumed(club, scene, step, about, lang)] if is_cited else []


def _is_telling(one: PlayedStep, other: PlayedStep) -> bool:
    """A question is not worth asking of a case that ends on the same table either way."""
    return bool(differences(one.after, other.after))


def _assumed(
    club: Club, scene: ExampleView, last: PlayedStep, about: str, lang: Lang
) -> ExampleView:
    decided = [event for event in last.events if event.ruling and event.ruling.about == about]
    move = last.move_behind(decided[0]) if decided else last.moves[0]
    assumed = prose(assumption_in(club.box.setup, about).text[lang], lang)
    events = [event_view(club, event, lang) for event in decided or last.events]
    return replace(scene, assumed=assumed, verdict=stamp(move.verdict, lang), events=events)


def _scene(club: Club, example: Example, recast: Scenario | None, lang: Lang) -> ExampleView:
    """Our title may not be true of other cards."""
    title, address = example.title[lang], href(page="bench", case=example.case)
    if recast:
        title = table_in_words(recast.start, lang)
        situation = lesson_after(club, recast, len(recast.steps))
        address = href(page="bench", s=Lines(Situation.changed_to(club, situation.spec)).token)
    bench = Link(say(lang, "questions-open_bench"), address)
    return ExampleView(title, deeds_of(example.steps, lang), bench)
