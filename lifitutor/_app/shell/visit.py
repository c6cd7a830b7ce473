"""One visitor: their language, the screen that they are on, and what their taps do."""

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_
from pathlib import Path

from lifitutor._app.common.address import choice_in, read_address
from lifitutor._app.common.judge_pass import JudgePass, Sign
from lifitutor._app.common.screen import (
    BadAddressError,
    JudgeScreen,
    LearnerScreen,
    Screen,
    taps_of,
    whereabouts,
)
from lifitutor._app.common.taps import Recall, UploadFile, read_tap
from lifitutor._app.common.text import said
from lifitutor._app.common.views import Json, wire
from lifitutor._app.shell.home import Home
from lifitutor._app.shell.learner import Learner
from lifitutor._app.shell.menu import SCREENS
from lifitutor._app.shell.page import (
    Go,
    MergeProgress,
    Page,
    SwitchLanguage,
    UploadPart,
    VisitTap,
    VisitView,
    copy_note,
    surroundings,
)
from lifitutor._club.model import Club
from lifitutor._club.opening import club_in
from lifitutor._club.tally import tally_of
from lifitutor._club.watching import OpenFolder
from lifitutor._files.spreadsheet import LARGEST_LIST
from lifitutor._words import LANGUAGES, ExplainedError, Lang, Message


@cache
def _taps_on(screen: type[Screen]) -> object:
    return reduce(or_, taps_of(screen), VisitTap)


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
        self._acknowledged, self._uploaded = 0, b""
        if isinstance(start, str):
            self.go(start)
        else:
            self.show(start)

    def show(self, screen: Screen) -> None:
        self.screen, self.problem = screen, None
        self._share_progress()

    def go(self, query: str) -> None:
        """Opens an address. A bad one leads to the nearest screen, which says what was wrong."""
        address = read_address(query)
        self.problem = None
        try:
            self.lang = choice_in(address, "lang", LANGUAGES, self.lang)
        except ExplainedError as error:
            self.problem = error.message
        try:
            page = choice_in(address, "page", SCREENS, "lesson" if "rule" in address else "home")
            if (club := club_in(self.folder)).copied_on and not SCREENS[page].is_in_the_pocket:
                raise BadAddressError(ExplainedError("pocket-needs-server"), nearest=self.screen)
            self.screen = SCREENS[page].at(club, address)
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

    def is_quick(self, taps: Iterable[object]) -> bool:
        """A learner's screen plays only our own scenarios and never waits for the club's store.
        Another address could lead anywhere."""
        return isinstance(self.screen, LearnerScreen) and not any(read_tap(t, Go) for t in taps)

    def tap(self, sent: object) -> None:
        """What is not a tap that this screen takes is dropped here."""
        if not isinstance(sent, dict) or not (tap := read_tap(sent, _taps_on(type(self.screen)))):
            return
        club = self._follow_club()
        self._judge.forget_refusal()
        if isinstance(tap, UploadFile):
            tap, self._uploaded = UploadFile(tap.name, tap.content or self._uploaded), b""
        match tap:
            case UploadPart(offset, content):
                # One byte past the largest limit is enough for the refusal.
                self._uploaded = (self._uploaded[:offset] + content)[: LARGEST_LIST + 1]
            # No screen may see this one: some have the browser keep their taps.
            case Sign():
                self._judge.tapped(self.folder, tap)
            case Go(query):
                self.go(query)
            case SwitchLanguage(lang):
                self.lang = lang
            case MergeProgress(text, number):
                self.problem = self.learner.merge_stored(text, number) or self.problem
            # A late tap, made on a screen that has since been left, must not act on the next one.
            case _ if sent.get("place", self.screen.place) == self.screen.place:
                self.screen = self.screen.tapped(club, tap)
                # The page recalls by itself, so a complaint about the address stays.
                self.problem = self.problem if isinstance(tap, Recall) else None
                if self._owns_page and club.is_live and isinstance(self.screen, LearnerScreen):
                    assert club.folder
                    tally_of(club.folder).count(self.screen.to_count)
        self._share_progress()

    def page(self) -> Page:
        club = self._follow_club()
        lang, screen, folder = self.lang, self.screen, self.folder
        judge = None
        if isinstance(screen, JudgeScreen):
            judge = self._judge.view(folder, lang, for_keeping=self._owns_page)
        problem = self.problem
        if folder and not problem:
            problem = folder.problem or (
                folder.backup_problem if judge and judge.signed_in else None
            )
        visit = VisitView(
            owns_page=self._owns_page,
            acknowledged=self._acknowledged,
            problem=said(problem, lang),
            learner=self.learner.view(lang) if self._owns_page else None,
            has_progress_file=self.learner.file is not None,
            needs_progress=isinstance(screen, LearnerScreen),
            judge=judge,
            copy_note=copy_note(club, lang),
        )
        around, where = surroundings(club, screen, lang), whereabouts(club, screen, lang)
        return Page(visit, around, where, screen.view(club, lang))

    def view(self) -> Json:
        """The page, as it is sent."""
        return wire(*self.page())

    def _follow_club(self) -> Club:
        club = club_in(self.folder)
        self.screen = self.screen.up_to_date(club)
        if isinstance(self.screen, JudgeScreen):
            self.screen = self.screen.with_pass(self.folder, self._judge.held)
        return club

    def _share_progress(self) -> None:
        if isinstance(self.screen, LearnerScreen):
            self.learner.take(self.screen.progress)
            self.problem = self.learner.merge_file() or self.problem
            self.screen = self.screen.with_progress(self.learner.progress)
