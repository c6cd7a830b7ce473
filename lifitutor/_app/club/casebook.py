"""The rulings that the club's judges have saved, as the engine gives them today."""

from typing import ClassVar

from lifitutor._app.club.cases import CaseView, case_view
from lifitutor._app.common.address import Address, number_in
from lifitutor._app.common.judge_pass import writing
from lifitutor._app.common.screen import BadAddressError, JudgeScreen, Screen
from lifitutor._app.common.taps import Keep, Tap
from lifitutor._app.common.text import href, said
from lifitutor._app.common.views import Labels, Link, ScreenView
from lifitutor._club.model import Club
from lifitutor._club.opening import club_in
from lifitutor._game.values import replace
from lifitutor._judge.casebook import has_changed
from lifitutor._words import ExplainedError, Lang, Message, say

CASES_A_PAGE = 12
_LABELS = ("remove", "really", "remove_yes", "remove_no", "for_judges")


class RemoveCase(Tap, tag="remove"):
    case: int


class ConfirmRemoval(Tap, tag="confirm"):
    case: int


class CasebookView(ScreenView):
    heading: str
    intro: str
    changed: str | None
    cases: list[CaseView]
    parts: list[Link]
    bench: Link
    removing: int | None
    notice: str | None
    labels: Labels


class Casebook(JudgeScreen, frozen=True):
    """`removing` is the case that a judge is being asked to confirm the removal of."""

    name: ClassVar[str] = "casebook"

    part: int = 1
    removing: int | None = None
    notice: Message | None = None

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        try:
            return cls(number_in(address, "part", _parts(club)))
        except ExplainedError as error:
            raise BadAddressError(error, nearest=cls()) from None

    def address(self) -> dict[str, str | int]:
        return {"page": self.name, **({"part": self.part} if self.part > 1 else {})}

    def tapped(self, club: Club, tap: RemoveCase | Keep | ConfirmRemoval) -> Screen:
        match tap:
            case RemoveCase(number):
                return Casebook(self.part, number)
            case Keep():
                return Casebook(self.part)
            case ConfirmRemoval(number) if number == self.removing:
                return self._removed(club, number)
        return self

    def _removed(self, club: Club, number: int) -> Screen:
        try:
            with writing(self.folder, self.held_pass) as store:
                if any(case.id == number for case in club.cases):
                    store.remove_case(number)
        except ExplainedError as error:
            return replace(self, notice=error.message)
        last = _parts(club_in(self.folder))[-1]
        return Casebook(min(self.part, last), notice=Message("casebook-removed"))

    def view(self, club: Club, lang: Lang) -> CasebookView:
        parts = _parts(club)
        cases = sorted(
            club.cases, key=lambda case: (has_changed(club, case), case.id), reverse=True
        )
        first = (min(self.part, parts[-1]) - 1) * CASES_A_PAGE
        changed = sum(has_changed(club, case) for case in cases)
        intro = "casebook-intro" if cases else "casebook-empty"
        notice = said(self.notice, lang)
        return CasebookView(
            heading=self.title(lang),
            intro=say(lang, intro if club.folder else "signin-no-club"),
            changed=say(lang, "casebook-changed-count", count=changed) if changed else None,
            cases=[case_view(club, case, lang) for case in cases[first : first + CASES_A_PAGE]],
            parts=[
                Link(str(part), href(**Casebook(part).address()), current=part == self.part)
                for part in parts
                if len(parts) > 1
            ],
            bench=Link(say(lang, "casebook-to-bench"), href(page="bench")),
            removing=self.removing,
            notice=notice,
            announcement=notice,
            labels={key: say(lang, f"casebook-{key}") for key in _LABELS},
        )


def _parts(club: Club) -> range:
    return range(1, max(len(club.cases) - 1, 0) // CASES_A_PAGE + 2)
