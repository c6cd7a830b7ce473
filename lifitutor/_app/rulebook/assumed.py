"""Everything that is ours and not the club's: the assumptions, then the readings."""

from typing import ClassVar

from lifitutor._app.common.screen import Screen
from lifitutor._app.common.text import ui
from lifitutor._app.common.views import Note, ScreenView, View
from lifitutor._app.rulings.notes import assumption_note, reading_badge
from lifitutor._club.model import Club
from lifitutor._game.readings import READINGS
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.in_game import can_arise
from lifitutor._words import Lang


class NoteGroup(View):
    title: str
    notes: list[Note]
    blurb: str | None = None


class AssumedView(ScreenView):
    heading: str
    intro: str
    groups: list[NoteGroup]


class Assumed(Screen, frozen=True):
    name: ClassVar[str] = "assumed"

    def view(self, club: Club, lang: Lang) -> AssumedView:
        book = rulebook()
        assumptions = [
            NoteGroup(
                title=title[lang],
                notes=[
                    assumption_note(club, each.id, lang)
                    for each in book.assumptions.values()
                    if each.group == group and can_arise(club.box.setup, each.id)
                ],
            )
            for group, title in book.assumption_groups.items()
        ]
        readings = NoteGroup(
            title=ui(lang, "readings"),
            blurb=ui(lang, "readings_intro"),
            notes=[reading_badge(club, each, lang).note for each in READINGS.values()],
        )
        return AssumedView(
            heading=ui(lang, "all_assumptions"),
            intro=ui(lang, "assumed_intro"),
            groups=[*assumptions, readings],
        )
