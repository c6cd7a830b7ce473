"""The first page: what this is, and the lessons by chapter."""

from typing import ClassVar

from lifitutor.rulebook import rulebook
from lifitutor.views.notes import basis_legend, lesson_link
from lifitutor.views.plain import Json, href, labels, link, ui
from lifitutor.views.screens.screen import Screen
from lifitutor.words import Lang


class Home(Screen, frozen=True):
    name: ClassVar[str] = "home"

    def address(self) -> dict[str, str | int]:
        return {}

    def view(self, lang: Lang) -> Json:
        topics = rulebook().topics
        return {
            "text": labels(lang, "headline", "tagline", "chapters", "made_up_note", "legend"),
            "doors": [
                link(ui(lang, "door-learn"), href(rule=topics[0].rules[0])),
                link(ui(lang, "door-judge"), href(page="quick")),
                link(ui(lang, "door-look_up"), href(page="rulebook")),
            ],
            "chapters": [
                {
                    "kicker": ui(lang, "chapter", number=number),
                    "title": topic.title[lang],
                    "blurb": topic.blurb[lang],
                    "lessons": [lesson_link(rule, lang) for rule in topic.rules],
                }
                for number, topic in enumerate(topics, start=1)
            ],
            "legend": basis_legend(lang),
            "assumed": link(ui(lang, "all_assumptions"), href(page="assumed")),
        }
