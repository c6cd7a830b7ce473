"""Makes an Italian message agree with the names in it.

A message is written as for a masculine name, `Il { $side } mira al { $card }`, and the article
before each placeable is then made to fit. `bloccat{ $card_o }` ends as the name asks.
"""

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct

from lifitutor._words.nouns import Noun

_PREPOSITIONS = {
    "il": "",
    "al": "a",
    "col": "con",
    "dal": "da",
    "del": "di",
    "nel": "in",
    "sul": "su",
}
_MENTION = re.compile(rf"\b((?i:{'|'.join(_PREPOSITIONS)})) \{{ \$(\w+) \}}")
_ENDING = re.compile(r"\{ \$(\w+)_o \}")
# Verbs are written in the singular, so a plural name keeps its number only where it is no subject.
_BEFORE_AN_OBJECT = re.compile(
    r"""\b(?:con|contro|per|tra|\w+[aei]re|\w+ndo|annulla|attacca|blocca|cambia|distrugge|evoca
    |gioca|mette|muove|muovi|pesca|protegge|recupera|sacrifica|scarta|scegli|sceglie|sposta)\ $""",
    re.VERBOSE | re.IGNORECASE,
)


class Mention(Struct, frozen=True):
    """The argument `name` after `written`, such as “Al”. `variable` takes the place of both."""

    variable: str
    name: str
    written: str
    may_be_plural: bool

    def said(self, nouns: Sequence[Noun]) -> list[str]:
        preposition = _PREPOSITIONS[self.written.lower()]
        if not self.may_be_plural:
            nouns = _singular(nouns)
        # “con l’Orco e il Lupo”, but “all’Orco e al Lupo”.
        repeated = "" if preposition == "con" else preposition
        return [noun.after(repeated if at else preposition) for at, noun in enumerate(nouns)]


class Agreement(Struct, frozen=True):
    """A message's source with a variable for each mention, and the names that endings follow."""

    source: str
    mentions: tuple[Mention, ...] = ()
    endings: tuple[str, ...] = ()


def agreement_in(key: str, source: str) -> Agreement:
    endings = tuple(dict.fromkeys(_ENDING.findall(source)))
    mentions: list[Mention] = []

    def variable(found: re.Match[str]) -> str:
        written, name = found.groups()
        is_object = written.lower() != "il" or _BEFORE_AN_OBJECT.search(source, 0, found.start())
        goes_on = name in endings or source.startswith(", che ", found.end())
        mentions.append(
            Mention(f"{key}-{len(mentions)}", name, written, bool(is_object) and not goes_on)
        )
        return f"{{ ${mentions[-1].variable} }}"

    return Agreement(_MENTION.sub(variable, source), tuple(mentions), endings)


def ending(nouns: Sequence[Noun]) -> str:
    """Of an adjective such as “bloccato”."""
    feminine = all(noun.gender.feminine for noun in _singular(nouns))
    return _ENDINGS[feminine, len(nouns) > 1]


_ENDINGS: Mapping[tuple[bool, bool], str] = {
    (False, False): "o",
    (True, False): "a",
    (False, True): "i",
    (True, True): "e",
}


def _singular(nouns: Sequence[Noun]) -> Sequence[Noun]:
    """Several names make a plural as they are."""
    return [nouns[0].classed] if len(nouns) == 1 and nouns[0].gender.plural else nouns
