"""All that a visitor sees at one moment, and the taps that work on any screen."""

from datetime import date
from typing import NamedTuple

from lifitutor._app.common.judge_pass import JudgeView, Sign
from lifitutor._app.common.screen import Screen, Whereabouts
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import labels
from lifitutor._app.common.views import Labels, Note, ScreenView, View
from lifitutor._app.rulings.notes import glossary_notes
from lifitutor._app.shell.bar import Bar, bar_view
from lifitutor._app.shell.learner import LearnerView
from lifitutor._club.model import Club
from lifitutor._words import Lang, say
from lifitutor._words.dates import day


class Go(Tap, tag="go"):
    address: str


class SwitchLanguage(Tap, tag="language"):
    lang: Lang


class MergeProgress(Tap, tag="merge"):
    """The `number`th stored text that the browser hands over."""

    kept: str
    number: int


class UploadPart(Tap, tag="part"):
    """A file comes a part at a time, and then an `UploadFile` with no content of its own."""

    offset: int
    content: bytes


VisitTap = UploadPart | Go | SwitchLanguage | MergeProgress | Sign


class VisitView(View):
    """`working` counts the seconds that a tap has taken so far."""

    owns_page: bool
    acknowledged: int
    problem: str | None
    learner: LearnerView | None
    has_progress_file: bool
    needs_progress: bool
    judge: JudgeView | None
    working: int = 0
    copy_note: str | None = None


class Surroundings(View):
    """What stands around a screen, whoever the visitor is."""

    lang: Lang
    words: Labels
    glossary: dict[str, Note]
    bar: Bar | None


class Page(NamedTuple):
    visit: VisitView
    surroundings: Surroundings
    whereabouts: Whereabouts
    content: ScreenView


def surroundings(club: Club, screen: Screen, lang: Lang) -> Surroundings:
    bar = bar_view(club, screen.name, lang) if screen.has_bar else None
    words = labels(lang, "close", "back", "in_use", "working", "sending")
    words |= labels(lang, "how_sure", "whose_table", "premises")
    return Surroundings(lang, words, glossary_notes(club, lang), bar)


def copy_note(club: Club, lang: Lang) -> str | None:
    """How old the pocket app's copy of the club is."""
    if club.copied_on is None:
        return None
    when = {
        "day": day(club.copied_on.isoformat()),
        "days": max(0, (date.today() - club.copied_on).days),
    }
    return say(lang, "pocket-copied", club=int(club.folder is not None), **when)
