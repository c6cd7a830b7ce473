"""What is said beside the table at one frame of a lesson. Every ruling is the engine's."""

from collections.abc import Sequence

from lifitutor._app.common.text import prose, text_of, ui
from lifitutor._app.common.views import Link, Prose, View
from lifitutor._app.rulings.at_the_club import ClubLead, ScriptOutcome
from lifitutor._app.rulings.certainty import CertaintyView
from lifitutor._app.rulings.events import EventView, Stamp, event_view, rule_badge, stamp
from lifitutor._app.rulings.notes import Badge
from lifitutor._app.table.cards import card_key
from lifitutor._app.table.frames import Frame
from lifitutor._club.model import Club
from lifitutor._game.events import Event, Verdict
from lifitutor._game.game import HAND_LIMIT
from lifitutor._game.sides import Side
from lifitutor._learn.club_lessons import club_lesson
from lifitutor._learn.provenance import origins
from lifitutor._rulebook.in_game import rule_text
from lifitutor._scenario.model import PlayedAttempt, PlayedStep
from lifitutor._scenario.narration import describe, tell
from lifitutor._words import Lang, say
from lifitutor.actions import Activate, Summon


class LessonOpening(View):
    title: str
    story: Prose
    rule: Badge | None
    rule_text: Prose
    hint: str
    provenance: list[str]
    at_club: ClubLead | None

    @property
    def spoken(self) -> str:
        lead = [self.at_club.spoken] if self.at_club else []
        return " ".join([f"{self.title}.", *lead, text_of(self.story), *self.provenance])


class AttemptView(View):
    side: Side
    text: str
    card: str | None
    echoed: bool


class LessonStep(View):
    kicker: str
    begun: bool
    scene: Prose
    attempt: AttemptView
    verdict: Stamp | None
    lead: list[EventView]
    history: list[EventView]
    history_title: str
    at_club: ClubLead | None = None
    # Once it is over:
    bench: Link | None = None
    certainty: CertaintyView | None = None
    script: ScriptOutcome | None = None
    remarks: tuple[str, ...] = ()

    @property
    def spoken(self) -> str:
        parts: list[str | None] = [f"{self.kicker}.", text_of(self.scene), self.attempt.text]
        if self.begun:
            parts = [f"{self.verdict.label}." if self.verdict else None]
            parts += [event.spoken for event in self.lead]
        if self.at_club:
            stops = self.script.stops if self.script else None
            parts = [self.at_club.spoken, *parts, stops]
        return " ".join(filter(None, [*parts, *self.remarks]))


def opening(club: Club, rule: int, lang: Lang) -> LessonOpening:
    lesson, game = club_lesson(club, rule), club.teaching_box.setup.game
    scenario = lesson.script
    our_limit = say(lang, "follow-lesson-our-limit", ours=HAND_LIMIT, limit=game.hand_limit)
    return LessonOpening(
        title=scenario.title[lang],
        story=prose(scenario.story[lang] if scenario.story else "", lang),
        rule=rule_badge(club, rule, lang),
        rule_text=prose(rule_text(game, rule, lang), lang),
        hint=ui(lang, "opening_hint"),
        provenance=origins(club, scenario, lang),
        at_club=None if lesson.fits else ClubLead(say(lang, "follow-at-your-club"), our_limit),
    )


def commentary(
    club: Club, steps: Sequence[PlayedStep], frame: Frame, lang: Lang, *, as_scripted: bool = True
) -> LessonStep:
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
    verdict = stamp(attempt.verdict, lang) if frame.ends_step or at_once else None
    tried = describe(attempt.action, attempt.before, lang)
    if played.step.role == "mistake" and as_scripted and attempt.verdict is Verdict.ALLOWED:
        verdict = None  # the mistake is a belief, which a green stamp would seem to bear out
    echoed = verdict is None and not frame.ends_step and _only_announces(frame, attempt)
    return LessonStep(
        kicker=kicker,
        begun=begun,
        scene=prose(scene, lang),
        attempt=AttemptView(attempt.action.by, tried, _card_used(attempt), echoed),
        verdict=verdict,
        lead=[event_view(club, event, lang) for event in _without_repeats(frame.lead, lang)],
        history=[event_view(club, event, lang) for event in _history(frame)],
        history_title=ui(lang, "whole_step" if frame.ends_step else "so_far"),
    )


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
