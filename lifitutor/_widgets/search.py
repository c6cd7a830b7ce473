"""The search in a notebook."""

from typing import Any

from lifitutor._app.ask.screen import AskView
from lifitutor._club.finding import ask_club
from lifitutor._dashboards.club import ClubPath, followed_at
from lifitutor._judge.disputes.report import verdict_data
from lifitutor._judge.disputes.understanding import finding_on_text
from lifitutor._widgets.dashboard import Dashboard, ProgressPath, host_with_progress, screen_at
from lifitutor._words import Lang


class Search(Dashboard):
    """The search box, with the answer to `question`."""

    def __init__(
        self,
        question: str = "",
        *,
        lang: Lang | None = None,
        progress: ProgressPath = None,
        club: ClubPath = None,
    ) -> None:
        followed = followed_at(club)
        screen = screen_at(followed.club, "ask", q=question)
        super().__init__(host_with_progress(screen, lang, progress, followed))

    @property
    def rules(self) -> list[int]:
        """The rules on show, best first. Where none answers, they are only the nearest."""
        if not isinstance(shown := self._host.content, AskView):
            return []
        return [rule.number for rule in [shown.best, *(shown.others or ())] if rule]

    @property
    def verdict(self) -> dict[str, Any] | None:
        """The engine's ruling on the dispute, as `lifitutor ask --json` gives it."""
        if not isinstance(shown := self._host.content, AskView):
            return None
        club, question = self._host.club, shown.question
        finding = finding_on_text(club, question, ask_club(question, club))
        return verdict_data(club, finding, self.lang) if finding else None

    def ask(self, question: str) -> None:
        self._go(screen_at(self._host.club, "ask", q=question))
