"""Decisions in the club's own words. The engine cannot play by them, so every ruling that rests on
such a point is led by those words."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from lifitutor._club.model import Club, Point
from lifitutor._game.cards import Card
from lifitutor._game.events import Event
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.labels import cards_speaking
from lifitutor._rulebook.transcript import certainty_lines, step_lines
from lifitutor._scenario.certainty import certainty_of
from lifitutor._scenario.effort import TooMuchWorkError
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.points import Points, points_cited, points_in_doubt
from lifitutor._words import Lang, Text, say


def own_words_among(club: Club, points: Points) -> list[Point]:
    return [point for point in club.decisions if point in points and club.own_words(*point)]


def own_words_cited(club: Club, events: Iterable[Event]) -> list[Point]:
    return own_words_among(club, points_cited(events))


def own_words_behind(club: Club, steps: Sequence[PlayedStep]) -> list[Point]:
    """Those that these steps cite, and those whose other options would change them."""
    if not own_words_among(club, club.decisions):
        return []
    points = points_cited(event for step in steps for event in step.events)
    with suppress(TooMuchWorkError):  # the page then says that certainty was not checked
        for step in steps:
            if step.after.question is None:
                points |= points_in_doubt(certainty_of(step))
    return own_words_among(club, points)


def title_of(point: Point) -> Text:
    sort, about = point
    book = rulebook()
    return book.readings[about].title if sort == "reading" else book.assumptions[about].title


def own_words_quoted(club: Club, points: Sequence[Point], lang: Lang) -> str:
    words = {point: club.decisions[point].words.removesuffix(".") for point in points}
    return " ".join(say(lang, "follow-own-words", point=title_of(p), words=words[p]) for p in words)


def own_words_text(club: Club, points: Sequence[Point], lang: Lang) -> str:
    """What goes before a ruling."""
    not_played = say(lang, "follow-not-played", count=len(points))
    return f"{own_words_quoted(club, points, lang)} {not_played}"


def decided_cards(club: Club, event: Event) -> list[Card]:
    """Those behind this event whose meaning the club has settled."""
    return [card for card in cards_speaking(event) if club.gave_meaning_to(card)]


def step_transcript(club: Club, step: PlayedStep, lang: Lang) -> list[str]:
    """The step's rulings and their certainty as plain text, after any words of the club's."""
    points = own_words_behind(club, [step])
    decided = [event for event in step.events if decided_cards(club, event)]
    lines = step_lines(step, lang, points, decided)
    try:
        lines += certainty_lines(step, lang, points, decided)
    except TooMuchWorkError:
        lines.append(say(lang, "judge-unchecked"))
    if not points:
        return lines
    return [f"{say(lang, 'follow-at-your-club')}. {own_words_text(club, points, lang)}", *lines]
