"""Words for views: labels, addresses and text with glossary terms."""

from collections.abc import Hashable
from enum import Enum
from functools import lru_cache
from urllib.parse import urlencode

from lifitutor._app.common.views import GlossaryTerm, Labels, Prose
from lifitutor._rulebook import split_terms
from lifitutor._words import Lang, Message, say

_split_terms = lru_cache(maxsize=2048)(split_terms)


# Each view repeats most of the last one's labels, and formatting them is most of its cost.
@lru_cache(maxsize=8192, typed=True)
def ui(lang: Lang, key: str, /, **args: Hashable) -> str:
    """The message `ui-<key>`."""
    return say(lang, f"ui-{key}", **args)


def name_of(member: Enum, lang: Lang) -> str:
    """The name of a side, a phase, a face and so on."""
    return ui(lang, "name", thing=member)


def labels(lang: Lang, *keys: str) -> Labels:
    return {key: ui(lang, key) for key in keys}


def prose(text: str, lang: Lang, *, apart_from: str | None = None) -> Prose:
    return [
        piece if term is None or term == apart_from else GlossaryTerm(piece, term)
        for piece, term in _split_terms(text, lang)
    ]


def text_of(pieces: Prose) -> str:
    return "".join(piece if isinstance(piece, str) else piece.text for piece in pieces)


def said(message: Message | None, lang: Lang) -> str | None:
    return message.say(lang) if message else None


@lru_cache(maxsize=1024)
def href(**parameters: str | int) -> str:
    return f"?{urlencode(parameters)}"
