"""The Italian article before a club's card.

Our mercenaries are all masculine, and the prose agrees with them. A name that is not surely so
follows the word "mercenario", which keeps every agreement right. A prophecy takes no article.
"""

import re
from functools import lru_cache

# Each preposition, with its forms of "il", "lo" and "l’".
_JOINED = {
    "": ("il ", "lo ", "l’"),
    "a ": ("al ", "allo ", "all’"),
    "da ": ("dal ", "dallo ", "dall’"),
    "di ": ("del ", "dello ", "dell’"),
    "in ": ("nel ", "nello ", "nell’"),
    "su ": ("sul ", "sullo ", "sull’"),
}
_PREPOSITION = {
    form: preposition
    for preposition, forms in _JOINED.items()
    for form in (*forms, forms[1].replace("o ", "a "))
}
_INDEFINITE = ("un ", "uno ", "una ")
_ADJECTIVES = ("suo ", "tuo ", "altro ", "secondo ")
DETERMINERS = (*_PREPOSITION, *_INDEFINITE, *_ADJECTIVES)

_MASCULINE = re.compile(r"[a-gi-z][a-zàèéìòù]+(o|iere|[st]ore|[^i]one|ante)")
_MASCULINE_NOUNS = frozenset(
    """barone campione cane centurione conte duca eroe frate giullare padre principe priore re
    scorpione serpente signore""".split()  # noqa: SIM905
)
# They end as masculine nouns do.
_OTHERS = frozenset(
    """aletto alcione amazzone antigone atropo auto calipso canzone cento clio cloto contro dentro
    didone dietro dinamo eco erato foto gorgone ino libido mano molto moto otto persefone poco
    quattro radio saffo sotto tante tisifone troppo tutto uno verso virago zero""".split()  # noqa: SIM905
)
_TAKES_LO = re.compile(r"s[^aeiouàèéìòù]|[zxy]|gn|p[ns]|[ij][aeou]")


@lru_cache(maxsize=4096)
def is_masculine(name: str) -> bool:
    """Whether it surely is, by its first word."""
    first = next(iter(name.casefold().split()), "")
    return first in _MASCULINE_NOUNS or bool(_MASCULINE.fullmatch(first) and first not in _OTHERS)


def mercenary(determiner: str, name: str) -> str:
    """The name in place of one of ours that followed this determiner, if any."""
    if not determiner:
        return name
    noun = name if is_masculine(name) else f"mercenario {name}"
    start = noun.casefold()
    form = 1 if _TAKES_LO.match(start) else 2 if start[0] in "aeiou" else 0
    if determiner in _PREPOSITION:
        return _JOINED[_PREPOSITION[determiner]][form] + noun
    if determiner in _INDEFINITE:
        return ("uno " if form == 1 else "un ") + noun
    return determiner + noun


def prophecy(determiner: str, name: str) -> str:
    if determiner in _INDEFINITE:
        return f"una copia di {name}"
    return _PREPOSITION.get(determiner, determiner) + name
