"""Finds the rules that a question calls by number: "14", "regola 14", "rules 13 and 22"."""

import re
from functools import cache
from itertools import pairwise

from rapidfuzz.distance import OSA

from lifitutor._rulebook.search.spelling import words_of

_UNITS = {
    "it": "uno due tre quattro cinque sei sette otto nove",
    "en": "one two three four five six seven eight nine",
}
_TEENS = {
    "it": "dieci undici dodici tredici quattordici quindici sedici diciassette diciotto diciannove",
    "en": "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
}
_TENS = {"it": "venti trenta quaranta", "en": "twenty thirty forty"}

_RULE_WORDS = frozenset(words_of("regola regole reg rule rules r art articolo norma"))
_NUMBER_WORDS = frozenset(words_of("n nr no num numero number"))
_ANY_RULE = frozenset(words_of("una qualche a any"))  # "is there a rule two mercenaries…"
_LINKS = frozenset(words_of("e ed o and or vs la della dalla the"))
# All that may stand around a bare number: "cosa dice la 14?"
_ASKING = frozenset(
    words_of(
        "cosa che dice dicono spiega spiegami mi significa vuol dire mostra mostrami testo punto "
        "differenza tra what does is say says mean explain show me about difference between"
    )
)


def rules_called(text: str) -> list[int]:
    """In the order given, whether or not there are such rules."""
    text = re.sub(r"\b4\s*/\s*4\b", "limit", text)  # the hand limit, as rule 9 writes it
    words = words_of(re.sub(r"#\s*(?=[0-9])", " rule ", text))
    # "r14" and "regola14" are two words; so are "14a" and "14th", whose endings say nothing.
    spaced = re.sub(r"\b([a-z]{2,}|[rn])(?=[0-9])", r"\1 ", " ".join(words))
    spaced = re.sub(r"(?<=[0-9])(a|esima|st|nd|rd|th)\b", "", spaced)
    words = re.sub(
        r"\b(twenty|thirty|forty) (?=(one|t[wh]|f[oi]|s[ie]|ei|ni))", r"\1", spaced
    ).split()
    around = _RULE_WORDS | _NUMBER_WORDS | _LINKS | _ASKING
    expecting = all(_number(word) is not None or word in around for word in words)
    called = []
    for before, word in pairwise(["", *words]):
        if (number := _number(word)) is not None:
            called += [number] if expecting else []
        elif word in _RULE_WORDS or OSA.distance(word, "regola") == 1:
            expecting = before not in _ANY_RULE
        elif word not in around:
            expecting = False
    return list(dict.fromkeys(called))


def number_tables() -> dict[str, object]:
    """The words that `rules_called` goes by, as plain data."""
    return {
        "spelt": _spelt(),
        "rule_words": sorted(_RULE_WORDS),
        "any_rule": sorted(_ANY_RULE),
        "around": sorted(_RULE_WORDS | _NUMBER_WORDS | _LINKS | _ASKING),
    }


def _number(word: str) -> int | None:
    return int(word) if re.fullmatch("[0-9]{1,4}", word) else _spelt().get(word)


@cache
def _spelt() -> dict[str, int]:
    spelt: dict[str, int] = {}
    for lang, listed in _UNITS.items():
        units = listed.split()
        spelt |= {word: n for n, word in enumerate(units + _TEENS[lang].split(), start=1)}
        for tens, word in enumerate(_TENS[lang].split(), start=2):
            for n, unit in enumerate(["", *units]):
                elides = lang == "it" and unit in ("uno", "otto")
                spelt[(word[:-1] if elides else word) + unit] = 10 * tens + n
    return spelt
