"""A table alone, or with the events that led to it. It has no address: code puts it on show."""

from typing import ClassVar

from lifitutor._app.common.screen import Screen
from lifitutor._app.common.text import ui
from lifitutor._app.common.views import ScreenView
from lifitutor._app.rulings.at_the_club import own_words_events
from lifitutor._app.rulings.events import EventView, Stamp, event_view, stamp
from lifitutor._app.table import TableView, table_view
from lifitutor._app.table.spotlight import spotlight_on
from lifitutor._club.model import Club
from lifitutor._club.own_words import own_words_cited
from lifitutor._game.events import Event, Outcome, Verdict
from lifitutor._game.state import State
from lifitutor._words import Lang


class PositionView(ScreenView):
    table: TableView
    verdict: Stamp | None
    events: list[EventView]


class Position(Screen, frozen=True):
    name: ClassVar[str] = "position"
    has_bar: ClassVar[bool] = False

    state: State
    events: tuple[Event, ...] = ()
    verdict: Verdict | None = None

    @classmethod
    def after(cls, outcome: Outcome) -> "Position":
        return cls(outcome.state, outcome.events, outcome.verdict)

    def title(self, lang: Lang) -> str:
        return ui(lang, "table")

    def view(self, club: Club, lang: Lang) -> PositionView:
        spotlight = spotlight_on(self.events, refused=self.verdict is Verdict.REFUSED)
        lead = own_words_events(club, own_words_cited(club, self.events), lang)
        return PositionView(
            table=table_view(club, self.state, lang, spotlight),
            verdict=stamp(self.verdict, lang) if self.verdict else None,
            events=lead + [event_view(club, event, lang) for event in self.events],
        )
