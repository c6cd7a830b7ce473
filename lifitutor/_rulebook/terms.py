"""Finds the glossary's terms in any sentence, so that a page can make them open."""

import re
from functools import cache

from lifitutor._rulebook.loading import rulebook
from lifitutor._words import Lang


def split_terms(text: str, lang: Lang) -> list[tuple[str, str | None]]:
    """Cuts `text` into pieces that join back to it, each with its term's id or None.

    Only whole words match, in any letter case, and the longest form wins. A term is marked the
    first time only, so that a paragraph does not fill up with links.
    """
    pattern, term_of = _matcher(lang)
    pieces: list[tuple[str, str | None]] = []
    marked: set[str] = set()
    end = 0
    for match in pattern.finditer(text):
        term = term_of.get(" ".join(match[0].casefold().split()))
        if term is None or term in marked:
            continue
        marked.add(term)
        if match.start() > end:
            pieces.append((text[end : match.start()], None))
        pieces.append((match[0], term))
        end = match.end()
    if end < len(text):
        pieces.append((text[end:], None))
    return pieces


@cache
def _matcher(lang: Lang) -> tuple[re.Pattern[str], dict[str, str]]:
    terms = rulebook().glossary.values()
    term_of = {form.casefold(): term.id for term in terms for form in term.forms[lang]}
    # An alternation takes the first branch that fits, so the longest must come first.
    forms = sorted(term_of, key=len, reverse=True)
    branches = "|".join(r"\s+".join(map(re.escape, form.split())) for form in forms)
    return re.compile(rf"\b(?:{branches})\b", re.IGNORECASE), term_of
