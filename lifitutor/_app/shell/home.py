"""The first page: three doors, the ways to go further, and the lessons by topic."""

from typing import ClassVar

from lifitutor._app.common.screen import Screen
from lifitutor._app.common.text import href, labels, ui
from lifitutor._app.common.views import Labels, Link, ScreenView, View
from lifitutor._app.rulings.notes import BasisMeaning, basis_legend, lesson_link
from lifitutor._club.made_up import made_up_remark
from lifitutor._club.model import Club
from lifitutor._rulebook import rulebook
from lifitutor._words import Lang, say

_DOORS = {"learn": "start", "look_up": "rulebook", "judge": "quick"}
_FURTHER = ("course", "practice", "drill", "exam")


class HomeChapter(View):
    title: str
    blurb: str
    lessons: list[Link]


class HomeView(ScreenView):
    text: Labels
    club: str | None
    made_up_note: str
    doors: list[Link]
    further: list[Link]
    chapters: list[HomeChapter]
    legend: list[BasisMeaning]
    assumed: Link


class Home(Screen, frozen=True):
    name: ClassVar[str] = "home"

    def address(self) -> dict[str, str | int]:
        return {}

    def view(self, club: Club, lang: Lang) -> HomeView:
        return HomeView(
            text=labels(lang, "headline", "tagline", "chapters", "legend", "go_further"),
            club=club.name,
            made_up_note=made_up_note(club, "ui-made_up_note", lang),
            doors=[
                Link(ui(lang, f"door-{door}"), href(page=page), detail=ui(lang, f"door-{door}-is"))
                for door, page in _DOORS.items()
            ],
            further=[
                Link(ui(lang, f"menu-{page}"), href(page=page), detail=ui(lang, f"is-{page}"))
                for page in _FURTHER
            ],
            chapters=[
                HomeChapter(t.title[lang], t.blurb[lang], [lesson_link(n, lang) for n in t.rules])
                for t in rulebook().topics
            ],
            legend=basis_legend(club, lang),
            assumed=Link(ui(lang, "all_assumptions"), href(page="assumed")),
        )


def made_up_note(club: Club, usual: str, lang: Lang) -> str:
    remark = made_up_remark(club, usual).say(lang)
    return f"{remark} {say(lang, 'club-home-note')}" if club.supplied else remark
