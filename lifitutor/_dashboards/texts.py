"""What a notebook keeps in place of a drawing. It is the same at every run."""

import textwrap
from collections.abc import Iterable, Iterator

from lifitutor._club.model import Club
from lifitutor._club.own_words import step_transcript
from lifitutor._game.events import Outcome
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._rulebook.transcript import event_line, step_lines
from lifitutor._scenario.model import PlayedStep
from lifitutor._words import Lang, Message, say

_COLUMNS = 100


def state_text(state: State, lang: Lang) -> str:
    if not state.over:
        moment = Message("lab-moment", {"side": state.turn, "phase": state.phase})
    else:
        moment = Message("ui-winner" if state.winner else "ui-drawn", {"side": state.winner})
    lines = [moment.say(lang)]
    for side in Side:
        parts = "; ".join(part.say(lang) for part in _belongings(state, side))
        lines.append(say(lang, "lab-side", side=side, parts=parts or Message("lab-nothing")))
    return wrapped(lines)


def outcome_text(outcome: Outcome, lang: Lang) -> str:
    events = [f"  {event_line(event, lang)}" for event in outcome.events]
    return wrapped([say(lang, "lab-verdict", verdict=outcome.verdict), *events])


def step_text(played: PlayedStep, lang: Lang) -> str:
    return wrapped(step_lines(played, lang))


def lesson_step_text(club: Club, heading: str, played: PlayedStep, lang: Lang) -> str:
    scene = [played.step.say[lang].strip()] if played.step.say else []
    return wrapped([heading, *scene, *step_transcript(club, played, lang)])


def wrapped(lines: Iterable[str]) -> str:
    """Left to itself, JupyterLab breaks a long line in the middle of a word."""
    return "\n".join(
        textwrap.fill(
            line,
            _COLUMNS,
            subsequent_indent="    " if line.startswith(" ") else "",
            break_on_hyphens=False,
        )
        for line in lines
    )


def _belongings(state: State, side: Side) -> Iterator[Message]:
    army = state.army(side)
    on_squares = tuple(
        Message("lab-placed", {"card": placed.card, "square": placed.square})
        for placed in state.field + state.traps
        if placed.card.owner is side
    )
    parts = {
        "board": on_squares,
        "lasting": tuple(placed.card for placed in state.lasting if placed.card.owner is side),
        "playing": army.playing,
        "hand": army.hand,
        "deck": army.deck,
        "grave": army.grave,
        "removed": army.removed,
        "lifi": army.lifi,
    }
    return (Message(f"lab-part-{part}", {"things": held}) for part, held in parts.items() if held)
