"""The words of the game, in alphabetical order."""

from typing import ClassVar

from lifitutor._app.common.screen import Screen
from lifitutor._app.common.text import ui
from lifitutor._app.common.views import ScreenView
from lifitutor._club.model import Club
from lifitutor._rulebook import rulebook
from lifitutor._words import Lang


class GlossaryView(ScreenView):
    heading: str
    intro: str
    terms: list[str]


class Glossary(Screen, frozen=True):
    name: ClassVar[str] = "glossary"

    def view(self, club: Club, lang: Lang) -> GlossaryView:
        terms = rulebook().glossary
        return GlossaryView(
            heading=self.title(lang),
            intro=ui(lang, "glossary_intro"),
            terms=sorted(terms, key=lambda id: terms[id].name[lang].lstrip('«“"').casefold()),
        )
