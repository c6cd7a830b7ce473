"""The search in a notebook."""

from lifitutor._widgets.club import ClubPath, followed_at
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
        shown = self._host.shown
        return [rule["number"] for rule in [shown.get("best"), *shown.get("others", ())] if rule]

    def ask(self, question: str) -> None:
        self._go(screen_at(self._host.club, "ask", q=question))
