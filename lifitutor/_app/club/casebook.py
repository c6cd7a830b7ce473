"""The rulings that the club's judges have saved, as the engine gives them today."""

from typing import ClassVar

from lifitutor._app.club.cases import CaseView, case_view
from lifitutor._app.common.address import Address, number_in
from lifitutor._app.common.judge_pass import writing
from lifitutor._app.common.screen import BadAddressError, JudgeScreen, Screen
from lifitutor._app.common.taps import Keep, Tap
from lifitutor._app.common.text import href, said
from lifitutor._app.common.views import Labels, Link, ScreenView, View
from lifitutor._club.model import Club, SavedCase
from lifitutor._club.opening import club_in
from lifitutor._game.values import replace
from lifitutor._judge.casebook import cases_found, has_changed
from lifitutor._words import ExplainedError, Lang, Message, say

CASES_A_PAGE = 12
_LONGEST_QUERY = 100
_LABELS = ("remove", "really", "remove_yes", "remove_no", "for_judges")


class RemoveCase(Tap, tag="remove"):
    case: int


class ConfirmRemoval(Tap, tag="confirm"):
    case: int


class SearchCases(Tap, tag="search"):
    text: str


class CaseSearch(View):
    label: str
    placeholder: str
    value: str
    longest: int
    found: str | None


class CasebookView(ScreenView):
    heading: str
    intro: str
    search: CaseSearch | None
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

    query: str = ""
    part: int = 1
    removing: int | None = None
    notice: Message | None = None

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        first = cls(address.get("q", "")[:_LONGEST_QUERY])
        try:
            return replace(first, part=number_in(address, "part", _parts(first._cases(club))))
        except ExplainedError as error:
            raise BadAddressError(error, nearest=first) from None

    def address(self) -> dict[str, str | int]:
        query: dict[str, str | int] = {"q": self.query} if self.query else {}
        return {"page": self.name, **query, **({"part": self.part} if self.part > 1 else {})}

    @property
    def place(self) -> str:
        return href(**Casebook(part=self.part).address())

    def tapped(self, club: Club, tap: SearchCases | RemoveCase | Keep | ConfirmRemoval) -> Screen:
        match tap:
            case SearchCases(text):
                return Casebook(text[:_LONGEST_QUERY])
            case RemoveCase(number):
                return Casebook(self.query, self.part, number)
            case Keep():
                return Casebook(self.query, self.part)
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
        last = _parts(self._cases(club_in(self.folder)))[-1]
        return Casebook(self.query, min(self.part, last), notice=Message("casebook-removed"))

    def _cases(self, club: Club) -> list[SavedCase]:
        """Those whose ruling has changed come first."""
        cases = cases_found(club, self.query) if self.query.strip() else reversed(club.cases)
        return sorted(cases, key=lambda case: not has_changed(club, case))

    def view(self, club: Club, lang: Lang) -> CasebookView:
        cases = self._cases(club)
        parts, search = _parts(cases), self._search(len(cases), lang)
        first = (min(self.part, parts[-1]) - 1) * CASES_A_PAGE
        changed = sum(has_changed(club, case) for case in cases)
        empty = "pocket-no-cases" if club.copied_on else "casebook-empty"
        intro = "casebook-intro" if club.cases else empty
        notice = said(self.standing(self.notice), lang)
        return CasebookView(
            heading=self.title(lang),
            intro=say(lang, intro if club.folder else "signin-no-club"),
            search=search if club.cases else None,
            changed=say(lang, "casebook-changed-count", count=changed) if changed else None,
            cases=[case_view(club, case, lang) for case in cases[first : first + CASES_A_PAGE]],
            parts=[
                Link(
                    str(part), href(**replace(self, part=part).address()), current=part == self.part
                )
                for part in parts
                if len(parts) > 1
            ],
            bench=Link(say(lang, "casebook-to-bench"), href(page="bench")),
            removing=self.removing,
            notice=notice,
            announcement=notice or search.found,
            labels={key: say(lang, f"casebook-{key}") for key in _LABELS},
        )

    def _search(self, count: int, lang: Lang) -> CaseSearch:
        return CaseSearch(
            label=say(lang, "casebook-search"),
            placeholder=say(lang, "casebook-search-by"),
            value=self.query,
            longest=_LONGEST_QUERY,
            found=say(lang, "casebook-found", count=count) if self.query.strip() else None,
        )


def _parts(cases: list[SavedCase]) -> range:
    return range(1, max(len(cases) - 1, 0) // CASES_A_PAGE + 2)
