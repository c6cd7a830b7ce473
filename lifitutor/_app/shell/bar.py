"""The bar above every screen: the search box, the menu and the language. See frame.js."""

from functools import lru_cache

from lifitutor._app.common.text import href, ui
from lifitutor._app.common.views import Link, LinkGroup, View
from lifitutor._app.shell.doors import DoorView, door_views
from lifitutor._club.model import Club
from lifitutor._rulebook.search import LONGEST_QUESTION
from lifitutor._words import Lang, say


class SearchBox(View):
    label: str
    placeholder: str
    longest: int


class OtherLanguage(View):
    lang: Lang
    label: str


class Bar(View):
    """The menu holds `doors` or, in the static pages, which have few screens, plain `groups`."""

    home: Link
    menu: str
    search: SearchBox
    places: list[Link]
    doors: list[DoorView]
    groups: list[LinkGroup]
    language: OtherLanguage


@lru_cache(maxsize=64)
def bar_view(club: Club, current: str, lang: Lang) -> Bar:
    doors = door_views(club, current, lang)
    other: Lang = "en" if lang == "it" else "it"
    return Bar(
        home=Link(ui(lang, "product"), href(), hint=ui(lang, "to_home")),
        menu=ui(lang, "menu"),
        search=SearchBox(say(lang, "ask-box"), say(lang, "ask-placeholder"), LONGEST_QUESTION),
        places=[door.entrance for door in doors],
        doors=doors,
        groups=[],
        language=OtherLanguage(other, ui(other, "switch_here")),
    )
