"""The first page: three doors, the ways to go further, and the lessons by topic."""

from typing import ClassVar

from lifitutor._app.common.screen import Screen
from lifitutor._app.common.text import Json, href, labels, link, ui
from lifitutor._app.rulings.notes import basis_legend, lesson_link
from lifitutor._club.model import Club
from lifitutor._rulebook import rulebook
from lifitutor._words import Lang, say

_DOORS = {"learn": "start", "look_up": "rulebook", "judge": "quick"}
_FURTHER = ("course", "practice", "drill", "exam")


class Home(Screen, frozen=True):
    name: ClassVar[str] = "home"

    def address(self) -> dict[str, str | int]:
        return {}

    def view(self, club: Club, lang: Lang) -> Json:
        topics = rulebook().topics
        note = "club-home-note" if club.supplied else "ui-made_up_note"
        return {
            "text": labels(lang, "headline", "tagline", "chapters", "legend", "go_further"),
            "club": club.name,
            "made_up_note": say(lang, note),
            "doors": [
                link(ui(lang, f"door-{door}"), href(page=page), detail=ui(lang, f"door-{door}-is"))
                for door, page in _DOORS.items()
            ],
            "further": [
                link(ui(lang, f"menu-{page}"), href(page=page), detail=ui(lang, f"is-{page}"))
                for page in _FURTHER
            ],
            "chapters": [
                {
                    "title": topic.title[lang],
                    "blurb": topic.blurb[lang],
                    "lessons": [lesson_link(rule, lang) for rule in topic.rules],
                }
                for topic in topics
            ],
            "legend": basis_legend(club, lang),
            "assumed": link(ui(lang, "all_assumptions"), href(page="assumed")),
        }
