"""The bar above every screen: the search box, the menu and the language. See frame.js."""

from functools import lru_cache

from lifitutor._app.common.screen import Screen
from lifitutor._app.common.text import href, ui
from lifitutor._app.common.views import Link, LinkGroup, View
from lifitutor._app.shell.menu import MENU, SHORTCUTS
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
    home: Link
    menu: str
    search: SearchBox
    places: list[Link]
    groups: list[LinkGroup]
    language: OtherLanguage


@lru_cache(maxsize=64)
def bar_view(club: Club, current: str, lang: Lang) -> Bar:
    def to(screen: type[Screen]) -> Link:
        label = ui(lang, f"menu-{screen.name}")
        return Link(label, href(page=screen.name), current=screen.name == current)

    other: Lang = "en" if lang == "it" else "it"
    return Bar(
        home=Link(ui(lang, "product"), href(), hint=ui(lang, "to_home")),
        menu=ui(lang, "menu"),
        search=SearchBox(say(lang, "ask-box"), say(lang, "ask-placeholder"), LONGEST_QUESTION),
        places=[to(screen) for screen in SHORTCUTS],
        groups=[
            LinkGroup(ui(lang, f"door-{name}"), [to(screen) for screen in screens])
            for name, screens in MENU.items()
            if name != "club" or club.folder
        ],
        language=OtherLanguage(other, ui(other, "switch_here")),
    )
