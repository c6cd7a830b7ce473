"""The example of an open point: what the players do, and how the engine rules on it."""

from functools import lru_cache

from lifitutor._app.common.text import href, prose
from lifitutor._app.common.views import Link, Prose, View
from lifitutor._app.rulings.certainty import ReadingCompared, reading_compared
from lifitutor._app.rulings.events import EventView, Stamp, event_view, stamp
from lifitutor._club.model import Club, Point
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._judge.questions import Contrast, Example, assumption_example, reading_contrasts
from lifitutor._rulebook.in_game import assumption_in
from lifitutor._scenario.narration import describe
from lifitutor._wording import write_wording
from lifitutor._words import Lang, say
from lifitutor.actions import Activate


class ExampleDeed(View):
    side: Side
    text: str
    wording: str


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
    sort, about = point
    if sort == "reading":
        return [_contrast(club, contrast, lang) for contrast in reading_contrasts(about)]
    example = assumption_example(about)
    last = example.steps[-1]
    decided = [event for event in last.events if event.ruling and event.ruling.about == about]
    move = last.move_behind(decided[0]) if decided else last.moves[0]
    assumed = prose(assumption_in(club.box.setup, about).text[lang], lang)
    events = [event_view(club, event, lang) for event in decided or last.events]
    scene = _scene(example, lang)
    return [replace(scene, assumed=assumed, verdict=stamp(move.verdict, lang), events=events)]


def _contrast(club: Club, contrast: Contrast, lang: Lang) -> ExampleView:
    usual = contrast.usual
    compared = reading_compared(club, usual.played, contrast.other, lang, whole=usual.whole)
    return replace(_scene(contrast.example, lang), compared=compared)


def _scene(example: Example, lang: Lang) -> ExampleView:
    """What the players do, with the wording of each card as it is used."""
    deeds = []
    for attempt in (each for step in example.steps for each in step.attempts if each.scripted):
        action = attempt.action
        wording = write_wording(action.card.abilities if isinstance(action, Activate) else (), lang)
        deeds.append(ExampleDeed(action.by, describe(action, attempt.before, lang), wording))
    bench = Link(say(lang, "questions-open_bench"), href(page="bench", case=example.case))
    return ExampleView(example.title[lang], deeds, bench)
