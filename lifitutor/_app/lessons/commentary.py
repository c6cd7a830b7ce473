"""What is said beside the table at one frame of a lesson. Every ruling is the engine's."""

from collections.abc import Sequence

from lifitutor._app.common.text import Json, prose, text_of, ui
from lifitutor._app.rulings.events import event_view, rule_badge, verdict_view
from lifitutor._app.table.cards import card_key
from lifitutor._app.table.frames import Frame
from lifitutor._club.model import Club
from lifitutor._game.events import Event, Verdict
from lifitutor._rulebook import rulebook
from lifitutor._scenario.model import PlayedAttempt, PlayedStep, Scenario
from lifitutor._scenario.narration import describe, tell
from lifitutor._words import Lang
from lifitutor.actions import Activate, Summon


def opening(club: Club, rule: int, scenario: Scenario, lang: Lang) -> Json:
    title, story = scenario.title[lang], scenario.story[lang] if scenario.story else ""
    return {
        "opening": {
            "title": title,
            "story": prose(story, lang),
            "rule": rule_badge(club, rule, lang),
            "rule_text": prose(rulebook().rules[rule].text[lang], lang),
            "hint": ui(lang, "opening_hint"),
        },
        "announcement": f"{title}. {story}",
    }


def commentary(
    club: Club, steps: Sequence[PlayedStep], frame: Frame, lang: Lang, *, as_scripted: bool = True
) -> Json:
    """A step that does not go `as_scripted` may no longer be the mistake that it was meant as."""
    played = steps[frame.step - 1]
    attempt = frame.attempt or played.attempts[0]
    begun = bool(frame.events) or frame.ends_step
    scene = played.step.say[lang] if played.step.say else ""
    kicker = ui(lang, "step_of", step=frame.step, count=len(steps))
    # Naming the mistake before it is made would give the answer away.
    if played.step.role and frame.ends_step and as_scripted:
        kicker += f" · {ui(lang, f'role-{played.step.role}')}"

    # A refusal or a burning is known at once. Anything else may yet be annulled.
    at_once = begun and attempt.verdict in (Verdict.REFUSED, Verdict.BURNED)
    verdict = verdict_view(attempt.verdict if frame.ends_step or at_once else None, lang)
    tried = describe(attempt.action, attempt.before, lang)
    lead = [event_view(club, event, lang) for event in _without_repeats(frame.lead, lang)]
    if begun:
        spoken = [*([f"{verdict['label']}."] if verdict else []), *map(_spoken, lead)]
    else:
        spoken = [f"{kicker}.", scene, tried]
    return {
        "step": {
            "kicker": kicker,
            "begun": begun,
            "scene": prose(scene, lang),
            "attempt": {
                "side": attempt.action.by.value,
                "text": tried,
                "card": _card_used(attempt),
                "echoed": verdict is None and _only_announces(frame, attempt),
            },
            "verdict": verdict,
            "lead": lead,
            "history": [event_view(club, event, lang) for event in _history(frame)],
            "history_title": ui(lang, "whole_step" if frame.ends_step else "so_far"),
        },
        "announcement": " ".join(filter(None, spoken)),
    }


def _without_repeats(events: Sequence[Event], lang: Lang) -> list[Event]:
    """Leaves out a sentence that a later one begins with."""
    if len(events) < 2:
        return list(events)
    told = [tell(event, lang).rstrip(".") + " " for event in events]
    return [
        event
        for index, event in enumerate(events)
        if not any(later.startswith(told[index]) for later in told[index + 1 :])
    ]


def _history(frame: Frame) -> tuple[Event, ...]:
    if len(frame.events) == len(frame.lead):
        return ()
    return frame.events if frame.ends_step else frame.events[:-1]


def _only_announces(frame: Frame, attempt: PlayedAttempt) -> bool:
    """Whether this frame's event just repeats what the player set out to do."""
    return bool(frame.lead) and frame.lead == attempt.events[:1] and not frame.lead[0].ruling


def _card_used(attempt: PlayedAttempt) -> str | None:
    action = attempt.action
    return card_key(action.card) if isinstance(action, Activate | Summon) else None


def _spoken(event: Json) -> str:
    text = text_of(event["text"])
    return f"{text} ({event['basis']['label']})" if event["basis"] else text
