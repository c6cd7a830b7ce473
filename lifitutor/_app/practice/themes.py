"""The two themed decks, as the lobby offers them."""

from typing import get_args

from lifitutor._app.common.views import View
from lifitutor._app.practice.moves import words
from lifitutor._play.dealing import Theme
from lifitutor._words import Lang

_SYMBOLS = {"corsairs": "sword", "spectres": "ghost"}


class ThemeView(View):
    id: Theme
    symbol: str
    label: str
    detail: str


class Themes(View):
    title: str
    lead: str
    decks: list[ThemeView]


def themes_view(lang: Lang) -> Themes:
    decks = [
        ThemeView(id, _SYMBOLS[id], words(lang, f"theme-{id}"), words(lang, f"theme-{id}-is"))
        for id in get_args(Theme)
    ]
    return Themes(words(lang, "themes"), words(lang, "themes-lead"), decks)
