"""The words that a card list uses for its columns and kinds, in either language."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache

from lifitutor._game.abilities import Kind
from lifitutor._wording.layout import without_markup

NUMBERS = ("attack", "defence", "aggression")

_LONGEST_HEADING = 60
_HEADINGS = {
    "id": "id",
    "name": "name, nome",
    "name_it": "name it, nome it, nome italiano, italian name",
    "name_en": "name en, nome en, nome inglese, english name",
    "article": "articolo, italian article",
    "kind": "kind, tipo",
    "attack": "attack, attacco",
    "defence": "defence, defense, difesa",
    "aggression": "aggression, aggressivita",
    "text": "text, testo",
}
# These count only where the usual heading is absent: beside it, they are some other column.
_STAND_INS = {
    "name": "nome carta, nome della carta, card name, carta, card",
    "kind": "type, tipologia, tipo carta, tipo di carta, card type, card kind",
    "attack": "att, atk",
    "defence": "dif, def",
    "aggression": "agg, aggr, aggressiveness",
    "text": "testo carta, testo della carta, card text, effetto, effetti, effect, effects, "
    "potere, poteri, power, powers, abilita, ability, abilities",
}
_TRAP = {"trap", "traps", "trabocchetto", "trabocchetti", "trappola", "trappole"}
_LASTING = {"promemoria", "reminder", "reminders", "lasting", "duratura", "durature"}
_KIND_WORDS = {
    Kind.NORMAL: {"normal", "normale", "normali", "n"},
    Kind.SPECIAL: {"special", "speciale", "speciali", "s"},
    Kind.PROPHECY: {"prophecy", "prophecies", "profezia", "profezie", "p", *_TRAP, *_LASTING},
}
_MERCENARY = {"mercenary", "mercenaries", "mercenario", "mercenari", "merc"}
_CARD = {"card", "cards", "carta", "carte"}
_IN_A_TITLE = {"elenco", "lista", "mazzo", "list", "deck", "di", "dei", "delle", "le", "i", "of"}

_RULES = (
    "(?:testo|text|effett[oi]|effects?|poter[ei]|powers?|abilita|abilit(?:y|ies)|capacita|skills?"
    "|regol[ae]|rules?)"
)
_ORDINAL = "(?:prim[oa]|second[oa]?|terz[oa]|quart[oa]|altr[oa]|first|third|fourth|other)"
_SPECIAL = "(?:special[ei]?|carta|card)"


class Role(Enum):
    """What the heading of a column that no field claims says of the cells under it."""

    FURTHER = (
        rf"{_RULES} ?(?:n )?[1-9]|{_RULES} (?:i{{1,3}}|iv|[abc]|secondari[oa]|aggiuntiv[oa]|extra)"
        rf"|(?:{_ORDINAL}|[1-9](?:[oa]|st|nd|rd|th)?) {_RULES}"
    )
    RULES = (
        rf"(?:{_SPECIAL} |oracle |game )?{_RULES}"
        rf"(?: (?:del |dell |della |delle )?{_RULES})?(?: {_SPECIAL})?"
    )
    NEVER_RULES = (
        r".*\b(?:flavou?r|ambientazione|citazione|quote|lore|storia|narrativo|colore|motto"
        r"|immagine|image|art|artista?|illustra\w+|autore|author)\b.*"
    )
    COST = r".*\b(?:costo|cost)\b.*"
    DESCRIPTION = r"(?:\w+ )?(?:descrizione|description|descr?)(?: \w+){0,2}|cosa fa"
    NOTES = "not[ae]|notes|comment[oi]?|comments|appunti|osservazioni|remarks"
    NUMBERING = "n[or]?|num|numero|number|"  # nothing is left of “#”


def _by_heading(table: dict[str, str]) -> dict[str, str]:
    return {heading: field for field, listed in table.items() for heading in listed.split(", ")}


_FIELDS, _STAND_IN_FIELDS = _by_heading(_HEADINGS), _by_heading(_STAND_INS)


def plain_words(text: str) -> list[str]:
    """Without capitals, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def slug(name: str) -> str:
    return "_".join(plain_words(name)) or f"card_{hashlib.sha256(name.encode()).hexdigest()[:8]}"


@lru_cache(maxsize=1024)
def _heading_words(heading: str) -> str:
    return " ".join(plain_words(without_markup(heading)))


def field_of(heading: object, fields: dict[str, str] = _FIELDS) -> str | None:
    if not isinstance(heading, str) or not 0 < len(heading) <= _LONGEST_HEADING:
        return None
    words = _heading_words(heading)
    # The last letter of “aggressività” is the first casualty of a wrong encoding.
    if re.fullmatch(r"aggressivit.{0,3}", words):
        words = "aggressivita"
    return fields.get(words)


def columns_of(headings: Sequence[object]) -> dict[str, list[int]]:
    """For each field, the columns that claim it: more than one is a fault."""
    usual: dict[str, list[int]] = {}
    stand_ins: dict[str, list[int]] = {}
    for column, heading in enumerate(headings):
        if not heading or not isinstance(heading, str):
            continue
        if field := field_of(heading):
            usual.setdefault(field, []).append(column)
        elif field := field_of(heading.partition("(")[0]) or field_of(heading, _STAND_IN_FIELDS):
            stand_ins.setdefault(field, []).append(column)
    return stand_ins | usual


def role_of(heading: object) -> Role | None:
    if not isinstance(heading, str) or not 0 < len(heading) <= _LONGEST_HEADING:
        return None
    words = _heading_words(heading)
    return next((role for role in Role if re.fullmatch(role.value, words)), None)


def names_the_first(heading: str) -> bool:
    """Beside “Potere 2” alone, the first power must be under some other heading."""
    return bool(re.search(r"1|\b(?:prim[oa]|first|i)\b| a$", _heading_words(heading)))


def is_trap(kind: str) -> bool:
    words = set(plain_words(without_markup(kind)))
    return bool(words & _TRAP) and words <= _TRAP | _CARD | {"profezia", "prophecy"}


def kind_in_title(title: str) -> str:
    """The words of a sheet's name, if they name one kind."""
    words = [word for word in plain_words(title) if word not in _IN_A_TITLE and word.isalpha()]
    named = " ".join(words)
    return named if len(named) > 1 and kind_of(named) else ""


@lru_cache(maxsize=256)
def kind_of(text: str) -> Kind | None:
    words = set(plain_words(without_markup(text))) - _CARD
    mercenary, rest = bool(words & _MERCENARY), words - _MERCENARY
    if not rest:
        return Kind.NORMAL if mercenary else None
    for kind, known in _KIND_WORDS.items():
        if rest <= known and not (mercenary and kind is Kind.PROPHECY):
            return kind
    return None
