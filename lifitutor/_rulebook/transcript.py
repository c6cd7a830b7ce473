"""A played step as plain text, for a terminal, a notebook or a chat."""

from lifitutor._game.events import Event, Verdict
from lifitutor._rulebook.labels import basis_label
from lifitutor._rulebook.loading import rulebook
from lifitutor._scenario.certainty import Certainty
from lifitutor._scenario.model import PlayedAttempt, PlayedStep
from lifitutor._scenario.narration import describe, tell
from lifitutor._words import Lang, say

# The line that describes the attempt has already said these.
ECHOES = frozenset(
    {"card-played", "card-power-announced", "summon-announced", "throw-made", "move-announced"}
    | {"battle-announced", "turn-declared-over", "move-rolled"}
)


def event_line(event: Event, lang: Lang) -> str:
    if event.ruling is None:
        return tell(event, lang)
    return f"{tell(event, lang)} [{basis_label(event.ruling, event.state.setup.readings, lang)}]"


def attempt_line(attempt: PlayedAttempt, lang: Lang) -> str:
    verdict: Verdict = attempt.verdict
    action = describe(attempt.action, attempt.before, lang)
    return say(lang, "basis-attempt", action=action, verdict=verdict)


def step_lines(played: PlayedStep, lang: Lang) -> list[str]:
    lines = []
    for index, attempt in enumerate(played.attempts):
        if attempt.scripted:
            lines.append(("  > " if index else "") + attempt_line(attempt, lang))
        lines += [f"  {event_line(e, lang)}" for e in attempt.events if e.key not in ECHOES]
    return lines


def certainty_lines(certainty: Certainty, lang: Lang) -> list[str]:
    if certainty.settled:
        return [say(lang, "basis-settled-by-club" if certainty.by_the_club else "basis-settled")]
    book, lines = rulebook(), []
    for alternative in certainty.alternatives:
        reading = book.readings[alternative.reading]
        told = {"title": reading.title, "question": reading.question}
        if (line := say(lang, "basis-depends", **told)) not in lines:
            lines.append(line)
    if certainty.assumes:
        titles = tuple(book.assumptions[about].title for about in certainty.assumes)
        lines.append(say(lang, "basis-rests", titles="; ".join(title[lang] for title in titles)))
    return lines
