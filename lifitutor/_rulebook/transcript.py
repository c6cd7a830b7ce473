"""A played step as plain text, for a terminal, a notebook or a chat."""

from collections.abc import Sequence

from lifitutor._game.events import Event, Verdict
from lifitutor._rulebook.labels import basis_label
from lifitutor._rulebook.loading import rulebook, switch_text
from lifitutor._scenario.certainty import Certainty, bearing_on_the_step, certainty_of
from lifitutor._scenario.earlier_doubts import EarlierDoubt
from lifitutor._scenario.model import PlayedAttempt, PlayedStep
from lifitutor._scenario.narration import describe, tell
from lifitutor._scenario.points import Points, apart_from, points_cited
from lifitutor._words import Lang, say

# The line that describes the attempt has already said these.
ECHOES = frozenset(
    {"card-played", "card-power-announced", "summon-announced", "throw-made", "move-announced"}
    | {"battle-announced", "turn-declared-over", "move-rolled", "lifo-announced"}
)


def event_line(event: Event, lang: Lang, overruled: Points = ()) -> str:
    """On the `overruled` points, the club has words of its own."""
    stands = points_cited([event]).isdisjoint(overruled)
    label = basis_label(event, lang) if stands else say(lang, "club-does-otherwise")
    return f"{tell(event, lang)} [{label}]"


def attempt_line(attempt: PlayedAttempt, lang: Lang) -> str:
    verdict: Verdict = attempt.verdict
    action = describe(attempt.action, attempt.before, lang)
    return say(lang, "basis-attempt", action=action, verdict=verdict)


def step_lines(
    played: PlayedStep, lang: Lang, overruled: Points = (), decided: Sequence[Event] = ()
) -> list[str]:
    """The `decided` events come of a card whose meaning the club has settled."""
    lines = []
    for index, attempt in enumerate(played.attempts):
        if attempt.scripted:
            lines.append(("  > " if index else "") + attempt_line(attempt, lang))
        events = (event for event in attempt.events if event.key not in ECHOES)
        for event in events:
            if any(event is each for each in decided):
                lines.append(f"  {tell(event, lang)} [{say(lang, 'basis-club')}]")
            else:
                lines.append(f"  {event_line(event, lang, overruled)}")
    return lines


def certainty_lines(
    played: PlayedStep, lang: Lang, overruled: Points = (), decided: Sequence[Event] = ()
) -> list[str]:
    certainty = apart_from(certainty_of(played), overruled)
    if certainty.settled and not overruled:
        by_the_club = certainty.by_the_club or decided
        return [say(lang, "basis-settled-by-club" if by_the_club else "basis-settled")]
    book, (doubts, aside) = rulebook(), bearing_on_the_step(played, certainty)
    lines = [f"{say(lang, 'follow-rests-on-own-words')}."] if overruled else []
    lines += [open_points(doubts, lang)] if doubts.readings else []
    for reading in (book.readings[about] for about in doubts.readings):
        lines.append(say(lang, "basis-depends", title=reading.title, question=reading.question))
    if doubts.assumptions:
        titles = (book.assumptions[about].title[lang] for about in doubts.assumptions)
        lines.append(say(lang, "basis-rests", titles="; ".join(titles)))
    lines += dict.fromkeys(earlier_line(doubt, lang) for doubt in doubts.earlier)
    if count := len(aside.readings) + len(aside.assumptions):
        lead = [] if lines else [say(lang, "basis-decides-the-move")]
        lines.append(" ".join([*lead, say(lang, "basis-aside", count=count)]))
    return lines


def open_points(certainty: Certainty, lang: Lang) -> str:
    """Such as "Open: whether you keep the card." """
    points = (rulebook().readings[about].open[lang] for about in certainty.readings)
    return say(lang, "basis-open", points="; ".join(points))


def earlier_line(doubt: EarlierDoubt, lang: Lang) -> str:
    first = doubt.played.moves[0]
    told = {"step": doubt.played.earlier + 1, "move": describe(first.action, first.before, lang)}
    return say(lang, "basis-earlier", **told, title=switch_text(doubt.switch).title)
