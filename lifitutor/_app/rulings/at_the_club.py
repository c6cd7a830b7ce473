"""What is said where the club plays otherwise than the engine or a script. See at_the_club.js."""

from collections.abc import Sequence

from lifitutor._app.common.text import prose
from lifitutor._app.common.views import Link, Prose, ScreenView, View
from lifitutor._app.rulings.events import EventView, Stamp, stamp
from lifitutor._club.model import Club, Point
from lifitutor._club.own_words import (
    own_words_among,
    own_words_behind,
    own_words_quoted,
    own_words_text,
)
from lifitutor._game.readings import READINGS
from lifitutor._learn.club_lessons import ClubStep
from lifitutor._scenario.comparison import differences
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.narration import tell
from lifitutor._words import Lang, Message, say


class ClubLead(View):
    label: str
    text: str

    @property
    def spoken(self) -> str:
        return f"{self.label}. {self.text}"


class ScriptOutcome(View):
    stops: str | None
    title: str
    verdict: Stamp
    text: Prose
    goes_on: str | None


class SetAside(View):
    title: str
    reason: str
    harmless: str


class SetAsideView(ScreenView):
    set_aside: SetAside
    onward: Link


def own_words_lead(club: Club, points: Sequence[Point], lang: Lang) -> ClubLead | None:
    if not points:
        return None
    return ClubLead(say(lang, "follow-at-your-club"), own_words_text(club, points, lang))


def steps_lead(club: Club, steps: Sequence[PlayedStep], lang: Lang) -> ClubLead | None:
    return own_words_lead(club, own_words_behind(club, steps), lang)


def rule_lead(club: Club, rule: int, lang: Lang) -> ClubLead | None:
    """The club's own words on how this rule is read."""
    readings = [("reading", each.id) for each in READINGS.values() if rule in each.rules]
    if not (points := own_words_among(club, readings)):
        return None
    text = f"{own_words_quoted(club, points, lang)} {say(lang, 'club-cannot-follow')}"
    return ClubLead(say(lang, "follow-at-your-club"), text)


def own_words_events(club: Club, points: Sequence[Point], lang: Lang) -> list[EventView]:
    """The lead as the first line of a list of events."""
    lead = own_words_lead(club, points, lang)
    return [EventView([lead.spoken], None)] if lead else []


def club_lead(club: Club, step: ClubStep, lang: Lang) -> ClubLead | None:
    """What goes before the engine's rulings, if the club does not play the step as scripted."""
    points = own_words_behind(club, [step.played])
    lines = [own_words_text(club, points, lang)] if points else []
    if step.differs:
        lines.append(say(lang, "follow-differs"))
    return ClubLead(say(lang, "follow-at-your-club"), " ".join(lines)) if lines else None


def script_outcome(step: ClubStep, is_last: bool, lang: Lang) -> ScriptOutcome:
    script, waiting = step.script, step.played.after.question
    at_the_club = {tell(event, lang) for event in step.played.events}
    told = dict.fromkeys(tell(event, lang) for event in script.events if event.ruling)
    only_here = [sentence for sentence in told if sentence not in at_the_club]
    changed = differences(script.after, step.played.after)
    table = [f"{row.subject.say(lang)}: {row.one.say(lang)}." for row in changed]
    need = type(waiting).__name__ if waiting else "none"
    return ScriptOutcome(
        stops=None if step.whole else say(lang, "follow-stops", need=need),
        title=say(lang, "follow-script"),
        verdict=stamp(script.verdict, lang),
        text=prose(" ".join(only_here or table), lang),
        goes_on=None if is_last else say(lang, "follow-script-goes-on"),
    )


def set_aside_view(conflict: Message, onward: Link, lang: Lang) -> SetAsideView:
    """Takes the place of an exercise that conflicts with the club's decisions."""
    title, reason = say(lang, "follow-aside-title"), conflict.say(lang)
    harmless = say(lang, "follow-aside-harmless")
    spoken = f"{title}. {reason} {harmless}"
    return SetAsideView(SetAside(title, reason, harmless), onward, announcement=spoken)
