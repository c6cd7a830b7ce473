"""One visitor: their language, the screen that they are on, and what their taps do."""

from collections.abc import Iterable
from pathlib import Path

from lifitutor._app.common.address import choice_in, read_address
from lifitutor._app.common.judge_pass import JudgePass
from lifitutor._app.common.screen import (
    BadAddressError,
    JudgeScreen,
    LearnerScreen,
    Screen,
    screen_view,
)
from lifitutor._app.common.taps import clean_tap
from lifitutor._app.common.text import Json, labels
from lifitutor._app.rulings.notes import glossary_notes
from lifitutor._app.shell.bar import bar_view
from lifitutor._app.shell.home import Home
from lifitutor._app.shell.learner import Learner
from lifitutor._app.shell.menu import SCREENS
from lifitutor._club.model import Club
from lifitutor._club.opening import club_in
from lifitutor._club.tally import tally_of
from lifitutor._club.watching import OpenFolder
from lifitutor._words import LANGUAGES, ExplainedError, Lang, Message


def frame_view(club: Club, screen: Screen, lang: Lang) -> Json:
    """What stands around a screen, whoever the visitor is."""
    return {
        "lang": lang,
        "words": labels(lang, "close", "back", "in_use"),
        "glossary": glossary_notes(club, lang),
        "bar": bar_view(club, screen.name, lang) if screen.has_bar else None,
    }


class Visit:
    """Starts at an address such as `?rule=14`, or on a given screen, at the club in `folder`.

    With `owns_page` the front end fills the window, takes its keys and keeps its address, and
    the browser keeps the learner's progress. Otherwise `progress_file` does, if there is one.
    """

    def __init__(
        self,
        lang: Lang,
        start: str | Screen = "",
        *,
        folder: OpenFolder | None = None,
        owns_page: bool = False,
        progress_file: Path | None = None,
    ) -> None:
        self.lang, self.folder = lang, folder
        self.screen: Screen = Home()
        self.problem: Message | None = None
        self.learner = Learner(progress_file)
        self._judge = JudgePass()
        self._owns_page = owns_page
        self._acknowledged = 0
        if isinstance(start, str):
            self.go(start)
        else:
            self.screen = start
            self._share_progress()

    def go(self, query: str) -> None:
        """Opens an address. A bad one leads to the nearest screen, which says what was wrong."""
        address = read_address(query)
        self.problem = None
        try:
            self._speak(choice_in(address, "lang", LANGUAGES, self.lang))
        except ExplainedError as error:
            self.problem = error.message
        try:
            page = choice_in(address, "page", SCREENS, "lesson" if "rule" in address else "home")
            self.screen = SCREENS[page].at(club_in(self.folder), address)
        except BadAddressError as error:
            self.screen, self.problem = error.nearest, error.message
        except ExplainedError as error:
            self.screen, self.problem = Home(), error.message
        self._share_progress()

    def receive(self, taps: Iterable[object]) -> None:
        """Acts on each tap of the browser's queue that it has not acted on yet."""
        for tap in taps:
            if not isinstance(tap, dict) or not isinstance(seq := tap.get("seq"), int):
                continue
            if seq > self._acknowledged:
                self._acknowledged = seq
                self.tap(tap)

    def tap(self, tap: Json) -> None:
        tap, club = clean_tap(tap), club_in(self.folder)
        self._judge.forget_refusal()
        self.screen = self.screen.up_to_date(club)
        if isinstance(self.screen, JudgeScreen):
            self.screen = self.screen.with_pass(self.folder, self._judge.held)
        match tap:
            # No screen may see this one: some have the browser keep their taps.
            case {"do": "sign"}:
                self._judge.tapped(self.folder, tap)
            case {"do": "go", "address": str(query)}:
                self.go(query)
            case {"do": "language", "lang": lang}:
                self._speak(lang)
            case {"do": "merge", "kept": str(text), "number": int(number)}:
                self.problem = self.learner.merge_stored(text, number) or self.problem
            case {"do": "recall"} if tap.get("place", self.screen.place) == self.screen.place:
                # The page sends this by itself, so a complaint about the address stays.
                self.screen = self.screen.tapped(club, tap)
            # A late tap, made on a screen that has since been left, must not act on the next one.
            case _ if tap.get("place", self.screen.place) == self.screen.place:
                self.screen, self.problem = self.screen.tapped(club, tap), None
                if self._owns_page and club.folder and isinstance(self.screen, LearnerScreen):
                    tally_of(club.folder).count(self.screen.to_count)
        self._share_progress()

    def view(self) -> Json:
        club = club_in(self.folder)
        self.screen = self.screen.up_to_date(club)
        lang, screen, folder = self.lang, self.screen, self.folder
        problem = self.problem or (folder.problem if folder else None)
        return {
            "owns_page": self._owns_page,
            "acknowledged": self._acknowledged,
            "problem": problem.say(lang) if problem else None,
            "learner": self.learner.view(lang) if self._owns_page else None,
            "has_progress_file": self.learner.file is not None,
            "needs_progress": isinstance(screen, LearnerScreen),
            "judge": self._judge.view(folder, lang, for_keeping=self._owns_page)
            if isinstance(screen, JudgeScreen)
            else None,
            **frame_view(club, screen, lang),
            **screen_view(club, screen, lang),
        }

    def _share_progress(self) -> None:
        if isinstance(self.screen, LearnerScreen):
            self.learner.take(self.screen.progress)
            self.problem = self.learner.merge_file() or self.problem
            self.screen = self.screen.with_progress(self.learner.progress)

    def _speak(self, lang: object) -> None:
        self.lang = next((known for known in LANGUAGES if known == lang), self.lang)
