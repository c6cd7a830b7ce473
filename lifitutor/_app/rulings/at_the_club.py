"""What a lesson or an exercise says where the club plays otherwise. See at_the_club.js."""

from lifitutor._app.common.text import prose
from lifitutor._app.common.views import Link, Prose, ScreenView, View
from lifitutor._app.rulings.events import Stamp, stamp
from lifitutor._club.model import Club
from lifitutor._learn.club_lessons import ClubStep
from lifitutor._learn.conflicts import own_words_behind, title_of
from lifitutor._scenario.comparison import differences
from lifitutor._scenario.narration import tell
from lifitutor._words import Lang, Message, say


class ClubLead(View):
    label: str
    text: str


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


def club_lead(club: Club, step: ClubStep, lang: Lang) -> ClubLead | None:
    """What goes before the engine's rulings, if the club does not play the step as scripted."""
    lines = [
        f"{title_of(point)[lang]}: {club.own_words(*point)}"
        for point in own_words_behind(club, [step.played])
    ]
    if lines:
        lines.append(say(lang, "club-cannot-follow"))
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
