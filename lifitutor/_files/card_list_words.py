"""The words that a card list uses for its columns and kinds, in either language."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence

from lifitutor._game.abilities import Kind

_LONGEST_HEADING = 60
_HEADINGS = {
    "id": "id",
    "name": "name, nome",
    "name_it": "name it, nome it, nome italiano, italian name",
    "name_en": "name en, nome en, nome inglese, english name",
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
_KIND_WORDS = {
    Kind.NORMAL: {"normal", "normale", "normali", "n"},
    Kind.SPECIAL: {"special", "speciale", "speciali", "s"},
    Kind.PROPHECY: {"prophecy", "prophecies", "profezia", "profezie", "p"},
}
_MERCENARY = {"mercenary", "mercenaries", "mercenario", "mercenari", "merc"}
_CARD = {"card", "cards", "carta", "carte"}


def _by_heading(table: dict[str, str]) -> dict[str, str]:
    return {heading: field for field, listed in table.items() for heading in listed.split(", ")}


_FIELDS, _STAND_IN_FIELDS = _by_heading(_HEADINGS), _by_heading(_STAND_INS)


def plain_words(text: str) -> list[str]:
    """Without capitals, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def slug(name: str) -> str:
    return "_".join(plain_words(name)) or f"card_{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def field_of(heading: object, fields: dict[str, str] = _FIELDS) -> str | None:
    if not isinstance(heading, str) or not 0 < len(heading) <= _LONGEST_HEADING:
        return None
    words = " ".join(plain_words(heading))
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


def kind_of(text: str) -> Kind | None:
    words = set(plain_words(text)) - _CARD
    mercenary, rest = bool(words & _MERCENARY), words - _MERCENARY
    if not rest:
        return Kind.NORMAL if mercenary else None
    for kind, known in _KIND_WORDS.items():
        if rest <= known and not (mercenary and kind is Kind.PROPHECY):
            return kind
    return None
