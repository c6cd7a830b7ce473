"""The two languages, and a text that has a version in each."""

import locale
import os
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

Lang = Literal["it", "en"]
LANGUAGES: tuple[Lang, ...] = ("it", "en")


class Text(Struct, frozen=True):
    it: str
    en: str

    def __getitem__(self, lang: Lang) -> str:
        return self.it if lang == "it" else self.en


def preferred_language(tags: Iterable[str]) -> Lang:
    """The first of our languages among tags such as `en-GB` or `it_IT.UTF-8`, else Italian."""
    for tag in tags:
        for lang in LANGUAGES:
            if tag.strip().lower().startswith(lang):
                return lang
    return "it"


def system_language() -> Lang:
    names = [os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    return preferred_language([name for name in names if name][:1] or [locale.getlocale()[0] or ""])


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names further on as they are."""
    return text[:1].upper() + text[1:]
