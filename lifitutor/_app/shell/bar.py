"""The bar above every screen: the search box, the menu and the language. See frame.js."""

from functools import lru_cache

from lifitutor._app.common.screen import Screen
from lifitutor._app.common.text import Json, href, link, ui
from lifitutor._app.shell.menu import MENU, SHORTCUTS
from lifitutor._club.model import Club
from lifitutor._rulebook.search import LONGEST_QUESTION
from lifitutor._words import Lang, say


@lru_cache(maxsize=64)
def bar_view(club: Club, current: str, lang: Lang) -> Json:
    def to(screen: type[Screen]) -> Json:
        label = ui(lang, f"menu-{screen.name}")
        return link(label, href(page=screen.name), current=screen.name == current)

    other: Lang = "en" if lang == "it" else "it"
    return {
        "home": link(ui(lang, "product"), href(), hint=ui(lang, "to_home")),
        "menu": ui(lang, "menu"),
        "search": {
            "label": say(lang, "ask-box"),
            "placeholder": say(lang, "ask-placeholder"),
            "longest": LONGEST_QUESTION,
        },
        "places": [to(screen) for screen in SHORTCUTS],
        "groups": [
            {"title": ui(lang, f"door-{name}"), "links": [to(screen) for screen in screens]}
            for name, screens in MENU.items()
            if name != "club" or club.folder
        ],
        "language": {"lang": other, "label": ui(other, "switch_here")},
    }
